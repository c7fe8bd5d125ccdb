import { refused, type Understood, understood, wordThen } from "../phrases/grammar";
import { nearest } from "../phrases/nearest";
import { insideQuotes, tidyName } from "../phrases/quotes";
import type { Verb } from "../verb";

/** `key` is spelt as Playwright spells it. */
type WithKey = { key: string };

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

export const press: Verb<"press", WithKey> = {
  name: "press",
  guide: { word: "Press", meaning: "Presses a key, such as Enter, Tab or Escape.", example: "Press Enter" },
  grammar: {
    form: wordThen(/press/, "press", readKey),
    spellings: ["Press"],
    rewordings: { loose: [[/^(?:hit|push) (.+)/i, "Press $1"]] },
    mendSlip(line) {
      const key = /^press .{4}/i.test(line) && nearest(line.replace(/^press /i, ""), [...keys.keys()], 1);
      return key ? `Press ${key}` : null;
    },
    isWhole: /^press\s+\S+$/i,
  },
  write: ({ key }) => `Press ${key.replace(/Arrow/, "").replace(/Page/, "Page ")}`,
  role: "acts",
  isSafeOnLiveSite: false,
  needsAccount: () => false,
  wordsToFind: null,
  replaceTyped: null,
  run: ({ key }, { watch, pressKey }) => pressKey(watch, key),
};

/** Takes “the down arrow” or “shift + tab”. */
function readKey(rest: string): Understood<WithKey> {
  const parts = tidyName(insideQuotes(rest) ?? rest)
    .toLowerCase()
    .replace(/^the | key$|arrow/g, "")
    .replace(/\s/g, "")
    .split(/\+(?=.)/);
  const last = parts.pop() ?? "";
  const named = [...parts.map((part) => heldKeys.get(part)), keys.get(last) ?? (/^[!-~]$/.test(last) ? last : null)];
  return named.every(Boolean)
    ? understood({ key: named.join("+") })
    : refused("Press is for a key, such as Enter. For a button, use Click.");
}
