/** What a page has given to the browser or the computer, where no step can see it. */
export type HandOver = { way: "copy"; text: string } | { way: "print" | "save" };

/**
 * Runs before the app's own scripts, in their world. The clipboard is shared by every check that runs, and may be the
 * owner's own, so we note what is copied and never read it back.
 */
export function installHandOvers(prefix: string): void {
  const key = Symbol.for("wheelhouse.hand-overs");
  if (key in window) return;
  Object.defineProperty(window, key, { value: true });
  const { debug } = console;
  const tell = (handOver: HandOver) => debug(prefix + JSON.stringify(handOver));
  const copy = (text: unknown) => tell({ way: "copy", text: String(text).slice(0, 100_000) });

  if (window.Clipboard) {
    Clipboard.prototype.writeText = async (text) => copy(text);
    Clipboard.prototype.write = async ([item]) =>
      copy(item?.types.includes("text/plain") ? await (await item.getType("text/plain")).text() : "");
  }
  addEventListener("copy", ({ clipboardData, defaultPrevented }) => {
    copy((defaultPrevented ? clipboardData?.getData("text/plain") : getSelection()) ?? "");
  });
  for (const [name, way] of [
    ["print", "print"],
    ["showSaveFilePicker", "save"],
  ] as const) {
    const apply = (open: () => unknown, self: unknown, values: unknown[]) => {
      tell({ way });
      return Reflect.apply(open, self, values);
    };
    if (name in window) Reflect.set(window, name, new Proxy(Reflect.get(window, name), { apply }));
  }
}
