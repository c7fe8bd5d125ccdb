import { randomUUID } from "node:crypto";

const longestNote = 200;

/** Newest first. */
export function listNotes(store) {
  return store.read("notes").toReversed();
}

/** Returns `{ note }`, or `{ error }` with a sentence for the visitor. */
export function addNote(store, typed) {
  const text = typed.trim();
  if (!text) return { error: "Write something first." };
  if (text.length > longestNote) return { error: `Keep it to ${longestNote} characters.` };
  const note = { id: randomUUID(), text };
  store.write("notes", [...store.read("notes"), note]);
  return { note };
}

export function removeNote(store, id) {
  const others = store.read("notes").filter((note) => note.id !== id);
  store.write("notes", others);
}
