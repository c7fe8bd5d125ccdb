import { count, quoted } from "../../wording/count";

const supabaseNames: Record<string, string> = {
  "auth.users": "the accounts",
  "storage.objects": "the uploaded files",
  "storage.buckets": "the places for uploads",
};
/** These only go along with another table, of which the owner is told. */
const companions = ["auth.identities", "wheelhouse.files"];

function about(table: string, isDue: boolean, say: (name: string) => string): string[] {
  return isDue && !companions.includes(table) ? [say(supabaseNames[table] ?? quoted(table))] : [];
}

const entries = (amount: number): string => count(amount, "entry", "entries");
const listed = (names: string[]): string => names.map((name) => quoted(name)).join(", ");

/** What could not be carried into a copy, in the owner's words. */
export const tableNotes = {
  noTable: (table: string, amount: number): string[] =>
    about(table, true, (name) => `This version has no place for ${name}, so we left out ${entries(amount)}.`),
  refused: (table: string, amount: number): string[] =>
    about(table, true, (name) => `We left out ${entries(amount)} in ${name} that this version would not take.`),
  noColumns: (table: string, columns: string[]): string[] =>
    about(table, columns.length > 0, (name) => `In ${name}, this version has no place for ${listed(columns)}.`),
  leftBlank: (table: string, columns: string[]): string[] =>
    about(
      table,
      columns.length > 0,
      (name) => `In ${name}, this version also asks for ${listed(columns)}. We put in a blank or a zero.`,
    ),
};

export const dataNotes = {
  noDatabase: "This version has no test database, so we left out what you stored in one.",
  ownFile: (file: string): string => `This version has its own ${quoted(file)}, so we left yours out.`,
  otherForm: (name: string): string => `This version stores ${quoted(name)} in a new way, so we left yours out.`,
  wiped: (file: string): string => `This version clears ${quoted(file)} each time that it starts.`,
  unusedFile: (file: string): string =>
    `This version did not make ${quoted(file)}, so we left out what you stored there.`,
};
