import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from "yaml";
import type { ActionClass } from "../domain/goals/autonomy";
import { quoted } from "../wording/count";
import type { Override } from "./policy";

export const overridesKey = "autonomy_overrides";

export type OverrideFault = { line: number; cause: string; details?: string };

/** With a fault, `overrides` holds the entries that could still be read. */
export type ParsedOverrides = { overrides: Override[]; fault: OverrideFault | null; document: Document };

const classNames = new Map<string, ActionClass>([
  ["a", "A"],
  ["auto", "A"],
  ["r", "R"],
  ["reserved", "R"],
  ["n", "N"],
  ["no-go", "N"],
]);

/** The text of an override file. Keys other than the list of overrides are left alone. */
export function parseOverrides(text: string): ParsedOverrides {
  const lineCounter = new LineCounter();
  const source = text.replace(/\r\n?/g, "\n");
  const document = parseDocument(source, { lineCounter, prettyErrors: false });
  const lineAt = (offset: number): number => Math.max(1, lineCounter.linePos(offset).line);
  const faults: OverrideFault[] = document.errors.map(({ pos, message }) => {
    // A bracket that is never closed is noticed only at the end of the text.
    const line = lineAt(Math.min(pos[0], source.trimEnd().length));
    return { line, cause: layoutFault(source.split("\n")[line - 1] ?? ""), details: message };
  });
  const complain = (node: unknown, cause: string): void => {
    faults.push({ line: lineAt((isNode(node) && node.range?.[0]) || 0), cause });
  };

  const overrides: Override[] = [];
  for (const entry of listEntries(document.contents, complain)) {
    const actionId = entryId(entry);
    const typed = field(entry, "class");
    const chosen = classNames.get(typed.toLowerCase());
    if (actionId === null) complain(entry, "A rule needs a whole number as its action_id.");
    else if (!chosen)
      complain(
        (isMap(entry) && entry.get("class", true)) || entry,
        `A rule's class must be A, R or N${typed ? `, not ${quoted(typed, 40)}` : ""}.`,
      );
    else overrides.push({ actionId, class: chosen });
  }
  return { overrides, fault: faults[0] ?? null, document };
}

export function entryId(entry: unknown): number | null {
  const typed = field(entry, "action_id");
  return /^\d{1,9}$/.test(typed) ? Number(typed) : null;
}

/** The usual causes cannot be seen in an editor, so they are named. */
function layoutFault(line: string): string {
  if (/^ *\t/.test(line)) return "It starts with a tab. Use spaces.";
  if (line.includes("\u00a0")) return "It has a special space, as from a web page. Type its spaces again.";
  if (line.startsWith("```")) return "It has the ``` marks from a chat or a guide. Take those lines out.";
  return "It is not laid out the way we expect.";
}

function listEntries(top: unknown, complain: (node: unknown, cause: string) => void): unknown[] {
  if (isEmpty(top)) return [];
  if (!isMap(top)) {
    complain(top, `The rules must come under the heading ${overridesKey}.`);
    return [];
  }
  // A misspelt heading would otherwise drop every restriction without a word.
  for (const { key, value } of top.items) {
    const holdsRules = isSeq(value) && value.items.some((entry) => entryId(entry) !== null);
    if (String(key) !== overridesKey && (holdsRules || /^(action_id|class)$/.test(String(key))))
      complain(key, `The rules must come under the heading ${overridesKey}.`);
  }
  const list = top.get(overridesKey, true);
  if (isSeq(list)) return list.items;
  if (!isEmpty(list)) complain(list, "Each rule must start with a dash.");
  return [];
}

function isEmpty(node: unknown): boolean {
  return node === null || node === undefined || (isScalar(node) && node.value === null);
}

function field(entry: unknown, name: string): string {
  const node = isMap(entry) ? entry.get(name, true) : undefined;
  return isScalar(node) ? String(node.value ?? "").trim() : "";
}
