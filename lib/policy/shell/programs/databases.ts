import { actions } from "../../../domain/actions/action-table";
import { erases, migrates, reaches } from "../effects";
import { locate } from "../locate";
import { readOptions, texts } from "../options";
import { type Effect, forAll, type ProgramReader, type ShellCall } from "../types";

export const databasePrograms: Record<string, ProgramReader> = {
  ...forAll("sqlite3,sqlite,duckdb", (call) => {
    const [file] = readOptions(call.args).operands;
    const isThrowaway = !file || file.text === ":memory:" || locate(file, call.scope).kind === "scratch";
    return isThrowaway ? [] : statements(call);
  }),
  ...forAll("psql,mysql,mariadb,mongo,mongosh,redis-cli", (call) => {
    const { values, has } = readOptions(call.args, "h,host,c,e,eval");
    const addresses = call.args.filter(({ text }) => /^[a-z+]+:\/\/[^/]/.test(text));
    const hosts = [...values("h,host").filter(({ text }) => !text.startsWith("/")), ...addresses];
    return [...hosts.flatMap(reaches), ...(has("f,file") ? [unseen] : statements(call))];
  }),
  ...forAll("dropdb,pg_restore,mongorestore", () => [erases]),
};

const unseen: Effect = {
  actionId: actions.deleteData.id,
  effect: "It would run orders on stored data that we cannot read first.",
};

const deleting =
  /\b(drop\s+(table|database|schema|column|view)|truncate\b(?!\s*\()|delete\s+from|flush(all|db)\b)|\.(drop\w*|delete(many|one)|remove)\s*\(/i;
const reshaping = /\balter\s+table\b|\bupdate\s+\S+\s+set\b/i;

function statements({ args, input }: ShellCall): Effect[] {
  if (input && input.text === undefined) return [unseen];
  // Words inside a quoted value, as in `WHERE note = 'drop table'`, are not orders.
  const orders = [...texts(args), input?.text ?? ""].map((text) => text.replace(/'[^']*'/g, "''")).join("\n");
  if (deleting.test(orders)) return [erases];
  if (/^\.(read|restore)\s/m.test(orders)) return [unseen];
  return reshaping.test(orders) ? [migrates] : [];
}
