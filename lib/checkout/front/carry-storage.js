// Runs in the owner's browser, before the app's own scripts. Each preview has a new origin, so its localStorage starts
// empty: this fills it once, and then tells the preview of each change. `preview-storage.ts` calls it.
/** @param {{ cookie: string, path: string, fresh: { id: string, entries: Record<string, string> } | null }} given */
// biome-ignore lint/correctness/noUnusedVariables: the call is added as the script is served
function carryStorage({ cookie, path, fresh }) {
  const send = fetch.bind(window);
  let id = new RegExp(`${cookie}=(\\w+)`).exec(document.cookie)?.[1];
  if (!id && fresh) {
    localStorage.clear();
    for (const [key, text] of Object.entries(fresh.entries)) localStorage.setItem(key, text);
    id = fresh.id;
    // biome-ignore lint/suspicious/noDocumentCookie: it must be set before the page can be left
    document.cookie = `${cookie}=${id}; Path=/; Max-Age=86400; SameSite=Lax`;
  }

  const seen = { wasUsed: false, usesOwnDatabase: false };
  let [sent, isDue] = ["", false];
  function report() {
    isDue = false;
    const keys = Array.from({ length: localStorage.length }, (_, index) => localStorage.key(index) ?? "");
    const state = { ...seen, entries: keys.map((key) => [key, localStorage.getItem(key)]) };
    if (JSON.stringify(state) === sent) return;
    sent = JSON.stringify(state);
    const body = new Blob([JSON.stringify({ id, at: performance.timeOrigin + performance.now(), ...state })]);
    // Only a small request may outlive its page.
    send(location.origin + path, { method: "POST", body, keepalive: body.size < 30_000 }).catch(() => {});
  }
  function reportSoon() {
    if (!isDue) queueMicrotask(report);
    isDue = true;
  }
  /** @param {object} owner @param {string} name @param {() => void} then */
  const after = (owner, name, then) =>
    Reflect.set(
      owner,
      name,
      new Proxy(Reflect.get(owner, name), {
        apply: (call, self, args) => [Reflect.apply(call, self, args), then()][0],
      }),
    );

  for (const name of ["setItem", "removeItem", "clear"]) after(Storage.prototype, name, reportSoon);
  after(IDBObjectStore.prototype, "put", () => Object.assign(seen, { usesOwnDatabase: true }));
  after(IDBObjectStore.prototype, "add", () => Object.assign(seen, { usesOwnDatabase: true }));
  for (const type of ["submit", "change"]) addEventListener(type, () => Object.assign(seen, { wasUsed: true }), true);
  // `localStorage.name = …` goes through none of those.
  setInterval(report, 1000);
  addEventListener("pagehide", report);
  document.addEventListener("visibilitychange", report);
}
