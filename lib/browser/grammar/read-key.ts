const keys = new Map([
  ...["Enter", "Tab", "Escape", "Space", "Backspace", "Delete", "Home", "End", "PageUp", "PageDown"].map(
    (key): [string, string] => [key.toLowerCase(), key],
  ),
  ...["Up", "Down", "Left", "Right"].map((way): [string, string] => [way.toLowerCase(), `Arrow${way}`]),
  ...Object.entries({ return: "Enter", esc: "Escape", spacebar: "Space", del: "Delete" }),
]);
const heldKeys = new Map(
  Object.entries({ shift: "Shift", ctrl: "Control", control: "Control", alt: "Alt", cmd: "Meta", meta: "Meta" }),
);

export const keyNames = [...keys.keys()];

/** “the down arrow” or “shift + tab”, as Playwright spells it. Null when it is not a key. */
export function readKey(words: string): string | null {
  const parts = words
    .toLowerCase()
    .replace(/^the | key$|arrow/g, "")
    .replace(/\s/g, "")
    .split(/\+(?=.)/);
  const last = parts.pop() ?? "";
  const named = [...parts.map((part) => heldKeys.get(part)), keys.get(last) ?? (/^[!-~]$/.test(last) ? last : null)];
  return named.every(Boolean) ? named.join("+") : null;
}
