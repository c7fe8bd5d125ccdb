/**
 * Runs in the page's own world, before its scripts. It stills what moves by itself, and tells of what a control does
 * that leaves no mark on the page.
 */
export function listenIn(): void {
  const tell = console.debug.bind(console, "wheelhouse-signal");

  // Slides and clocks stand still. What a control starts may run.
  let wasUsed = false;
  addEventListener("pointerdown", () => (wasUsed = true), true);
  const repeat = setInterval;
  window.setInterval = ((work: () => void, every = 0, ...given: []) => {
    if (wasUsed) tell("starts");
    return repeat(wasUsed || every < 500 ? work : () => {}, every, ...given);
  }) as typeof setInterval;

  const answer =
    <Value>(value: Value) =>
    (message?: string) => {
      tell(`says ${message}`);
      return value;
    };
  Object.assign(window, { alert: answer(undefined), confirm: answer(true), prompt: answer("Sample") });
  window.print = () => tell("prints");
  window.open = (address) => {
    tell(`opens ${address}`);
    return null;
  };
  if (navigator.clipboard) navigator.clipboard.writeText = async () => tell("copies");
  const watch = (owner: object, names: string[], signal: string): void => {
    const methods = owner as Record<string, (...given: unknown[]) => unknown>;
    for (const name of names) {
      const method = methods[name];
      methods[name] = function (this: unknown, ...given) {
        tell(signal);
        return method?.apply(this, given);
      };
    }
  };
  watch(Storage.prototype, ["setItem", "removeItem", "clear"], "stores");
  watch(IDBObjectStore.prototype, ["put", "add", "delete"], "stores");
  watch(Element.prototype, ["scrollIntoView", "scrollTo", "scrollBy", "requestFullscreen"], "moves");
  watch(window, ["scrollTo", "scroll", "scrollBy"], "moves");
  watch(HTMLElement.prototype, ["focus", "click"], "moves");
  watch(HTMLMediaElement.prototype, ["play", "pause"], "plays");
  watch(Document.prototype, ["execCommand"], "copies");
  watch(URL, ["createObjectURL"], "downloads");
  addEventListener("invalid", () => tell("refuses"), true);

  // The world that reads the page cannot see handlers, so it asks.
  const listening = new WeakSet<EventTarget>();
  const { addEventListener: listen } = EventTarget.prototype;
  EventTarget.prototype.addEventListener = function (this: EventTarget | undefined, type, ...rest) {
    if (this && type === "click") listening.add(this);
    return listen.call(this ?? window, type, ...rest);
  };
  addEventListener("wheelhouse-who-listens", () => {
    for (const element of document.querySelectorAll<HTMLElement>("body *"))
      if (listening.has(element) || element.onclick) element.dispatchEvent(new Event("wheelhouse-listens"));
  });
}

/** Runs in the page's own world, before its scripts. Both versions then shuffle and pick alike. */
export function seedChance(seed: number): void {
  let state = Math.imul(seed, 0x9e3779b9);
  Math.random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}
