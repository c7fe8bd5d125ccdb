// The browser's side of signing in. Each function is sent as its own source, so it can use nothing from outside itself.
import { keyHeader, keyName, ownerKey, passParameter, passPath } from "../lib/owner/sign-in/credentials";

type Names = { storage: string; header: string; parameter: string; passPath: string };
type AddPass = typeof addPass;

/** Answers the sign-in link. */
export function keepKeyScript(): string {
  return `localStorage.setItem("${keyName()}","${ownerKey()}");location.replace("/")`;
}

/** Opens the page that was refused, or with `home` the first one, if this browser has the key. */
export function retryScript(home: boolean): string {
  return callOf(retryWithPass, home);
}

/** Runs first on each page of the dashboard. */
export function sendKeyScript(): string {
  return callOf(sendKey, process.env.NODE_ENV === "development");
}

function callOf(script: (names: Names, withPass: AddPass, flag: boolean) => void, flag: boolean): string {
  const names: Names = { storage: keyName(), header: keyHeader, parameter: passParameter, passPath };
  return `(${script})(${JSON.stringify(names)},${addPass},${flag})`;
}

/** It blocks for the moment that this takes, since a click cannot wait. Null when the key is missing or old. */
function addPass(names: Names, address: string): string | null {
  const key = localStorage.getItem(names.storage);
  if (!key) return null;
  const url = new URL(address, location.href);
  const request = new XMLHttpRequest();
  request.open("POST", `${names.passPath}?for=${encodeURIComponent(url.pathname)}`, false);
  request.setRequestHeader(names.header, key);
  request.send();
  url.searchParams.set(names.parameter, request.responseText);
  return request.status === 200 ? url.href : null;
}

function retryWithPass(names: Names, withPass: AddPass, home: boolean): void {
  const address = withPass(names, home ? "/" : location.href);
  if (!address) return;
  document.documentElement.hidden = true;
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (visit?.type === "navigate") sessionStorage.removeItem(`scroll ${location.pathname}`);
  location.replace(address);
}

function sendKey(names: Names, withPass: AddPass, dev: boolean): void {
  const here = new URL(location.href);
  if (here.searchParams.has(names.parameter)) {
    here.searchParams.delete(names.parameter);
    history.replaceState(history.state, "", here);
    // On the way through the page that fetched the pass, the browser forgot how far this one was scrolled.
    const top = Number(sessionStorage.getItem(`scroll ${location.pathname}`));
    const restore = new ResizeObserver(() => {
      if (scrollY === 0 && document.documentElement.scrollHeight < top + innerHeight) return;
      if (scrollY === 0) scrollTo({ top, behavior: "instant" });
      restore.disconnect();
    });
    if (top > 0) restore.observe(document.documentElement);
    addEventListener("click", () => restore.disconnect());
  }
  addEventListener("pagehide", () =>
    sessionStorage.setItem(`scroll ${location.pathname}`, String(Math.floor(scrollY))),
  );

  const plainFetch = window.fetch;
  window.fetch = (input, options) => {
    const isRequest = input instanceof Request;
    if (new URL(isRequest ? input.url : input, location.href).origin !== location.origin)
      return plainFetch(input, options);
    const headers = new Headers(options?.headers ?? (isRequest ? input.headers : {}));
    headers.set(names.header, localStorage.getItem(names.storage) ?? "");
    return plainFetch(input, { ...options, headers });
  };

  for (const type of ["click", "auxclick", "contextmenu"]) {
    addEventListener(type, ({ target }) => {
      const link = target instanceof Element && target.closest<HTMLAnchorElement>("a[download]");
      if (link && link.protocol === location.protocol && link.host === location.host)
        link.href = withPass(names, link.href) ?? link.href;
    });
  }

  if (!dev) return;
  // Reloading as the code is edited needs a WebSocket.
  window.WebSocket = new Proxy(WebSocket, {
    construct: (Socket, [address, protocols]) => new Socket(withPass(names, address) ?? address, protocols),
  });
}
