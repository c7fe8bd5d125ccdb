import { groupBy } from "../../../analysis/group-by";
import type { Finding } from "../../../domain/gates/verdict";
import { type TableStep, tableFiles } from "../../../domain/projects/app-spec";
import { count, quoted } from "../../../wording/count";
import { type DatabaseChange, isMigration } from "./find-changes";
import type { ShapeChange } from "./shape";

const mostSaid = 6;
/** What can lose data comes first. */
const order: ShapeChange["how"][] = ["removes", "deletes-rows", "changes-rows", "renames", "changes", "adds"];

/** `applied`: the steps that have made the test database from the work's files. Empty when there is none. */
export function databaseFinding({ changes, files }: DatabaseChange, applied: TableStep[]): Finding[] {
  if (changes.length === 0) return [];
  const rank = ({ how }: ShapeChange): number => (order.includes(how) ? order.indexOf(how) : order.length);
  const alike = groupBy(
    changes.toSorted((one, other) => rank(one) - rank(other)),
    ({ how, table, column, to }) => (how === "other" ? how : [how, column ? table : "", to].join()),
  );
  const said = [...alike.values()].map(sentenceOf);
  const headline = [
    "This work changes your database.",
    ...said.slice(0, mostSaid),
    said.length > mostSaid && `It makes ${count(said.length - mostSaid, "more change")}.`,
    wasTried(files, applied)
      ? "We tried this on a test database, which holds only sample data."
      : "We did not try this on a test database.",
    "Your live database does not have this change yet.",
  ];
  const lines = changes.map(({ how, table, column }) => `${how}: ${table.slice(0, 200)}${column ? `.${column}` : ""}`);
  return [
    {
      file: files[0] ?? null,
      line: null,
      rule: "database-shape#tables",
      headline: headline.filter(Boolean).join(" "),
      detail: [...files, ...lines].slice(0, 60).join("\n"),
      fix: "Back up your live database, and make this change in it when you publish.",
      standing: "for-owner",
    },
  ];
}

/** A model counts as tried through its migration, or where the tables are made straight from it. */
function wasTried(files: string[], applied: TableStep[]): boolean {
  const commands = applied.flatMap((step) => (step.kind === "command" ? step.command : [])).join("\n");
  const scripts = files.filter((file) => isMigration(file) || /\.sql$/i.test(file));
  const isPushed = /drizzle-kit push/.test(commands);
  const wasRun = (file: string): boolean =>
    tableFiles(applied).includes(file) || (commands !== "" && !isPushed && isMigration(file));
  if (scripts.length > 0 && scripts.every(wasRun)) return true;
  const isInferred = applied.some(({ kind }) => kind === "inferred");
  return files.every((file) => (file.endsWith(".prisma") ? isInferred : isPushed && /schema/.test(file)));
}

function sentenceOf(alike: [ShapeChange, ...ShapeChange[]]): string {
  const [{ how, table, column, to = "" }] = alike;
  const names = new Intl.ListFormat("en-GB").format(alike.map((each) => quoted(each.column ?? each.table, 40)));
  const things = `the ${column ? "column" : "table"}${alike.length > 1 ? "s" : ""} ${names}`;
  const place = column ? ` in the table ${quoted(table, 40)}` : "";
  return {
    adds: `It adds ${things}${place}.`,
    removes: `It removes ${things}${place}, with all that is stored there.`,
    renames: `It renames ${things}${place} to ${quoted(to, 40)}.`,
    changes: `It changes what ${things}${place} can hold.`,
    "deletes-rows": `It deletes rows from ${things}.`,
    "changes-rows": `It changes rows in ${things}.`,
    "changes-access": `It changes who may use ${things}.`,
    other: "It changes the rules or helpers that the database runs.",
  }[how];
}
