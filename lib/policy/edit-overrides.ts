import { type Document, isMap, isSeq, YAMLSeq } from "yaml";
import type { ActionClass } from "../domain/goals/autonomy";
import { entryId, overridesKey, parseOverrides } from "./parse-overrides";
import type { Override } from "./policy";

type Edit = { actionId: number; class: ActionClass | null; at: Date };

/** The text of a readable override file with one row set or removed. Its comments, notes and other keys stay. */
export function editOverrides(original: Document, { actionId, class: chosen, at }: Edit): string {
  const document = original.clone();
  const list = listOf(document);
  const own = list.items.filter((entry) => entryId(entry) === actionId).filter(isMap);
  const kept = chosen === null ? undefined : own.at(-1);
  for (const entry of own.filter((each) => each !== kept)) remove(list, entry);

  if (chosen !== null) {
    const entry = kept ?? document.createNode({ action_id: actionId }, { flow: true });
    const fields = { class: chosen, since: at.toISOString().replace(/\.\d+Z$/, "Z"), evolved_by: "owner" };
    for (const [name, value] of Object.entries(fields)) entry.set(name as never, value as never);
    if (!kept) list.add(entry);
  }
  list.flow = list.items.length === 0;
  return document.toString({ lineWidth: 0 });
}

/** The text of a new file with these rows. */
export function writeOverrides(overrides: Override[], at = new Date()): string {
  return overrides.reduce((text, row) => editOverrides(parseOverrides(text).document, { ...row, at }), "");
}

function listOf(document: Document): YAMLSeq {
  if (!isMap(document.contents)) document.contents = keepingComments(document.contents, document.createNode({}));
  const found = document.get(overridesKey, true);
  if (isSeq(found)) return found;
  const list = keepingComments(found, new YAMLSeq());
  document.set(overridesKey, list);
  return list;
}

type Commented = { commentBefore?: string | null; comment?: string | null };

function keepingComments<Node extends Commented>(old: unknown, replacement: Node): Node {
  const { commentBefore, comment } = (old ?? {}) as Commented;
  replacement.commentBefore = lines(commentBefore, comment);
  return replacement;
}

/** A comment above an entry may be about those below it too, so it is handed on. */
function remove(list: YAMLSeq, entry: Commented): void {
  const index = list.items.indexOf(entry);
  list.items.splice(index, 1);
  const next = list.items[index];
  if (isMap(next)) next.commentBefore = lines(entry.commentBefore, next.commentBefore);
  else list.comment = lines(entry.commentBefore, list.comment);
}

function lines(...comments: (string | null | undefined)[]): string | null {
  return comments.filter(Boolean).join("\n") || null;
}
