import { columnsOf, readBlocks } from "../../../checkout/services/detect/prisma-blocks";
import { bracketed, splitAtCommas } from "./brackets";
import type { DeclaredTable, ShapeChange } from "./shape";

export function tablesInPrisma(text: string): DeclaredTable[] {
  const blocks = readBlocks(text);
  // A link to a model of another file is known by its attribute.
  return blocks
    .filter(({ kind }) => kind === "model")
    .map((model) => ({
      name: model.stored,
      columns: columnsOf(model, blocks)
        .filter(({ rest }) => !rest.includes("@relation"))
        .map(({ stored, type, mark, rest }) => [stored, type + mark + rest]),
    }));
}

export function tablesInDrizzle(written: string): DeclaredTable[] {
  const text = written.replace(/(^|\s)\/\/.*|\/\*[\s\S]*?\*\//g, "");
  return [...text.matchAll(/\b(?:pg|mysql|sqlite)Table\(\s*["'`](\w+)["'`]\s*,[^{]{0,30}\{/g)].map((match) => ({
    name: match[1] ?? "",
    columns: splitAtCommas(bracketed(text, match.index + match[0].length - 1)).flatMap((part) => {
      const [, key, definition = ""] = /^["']?(\w+)["']?\s*:(.*)/s.exec(part) ?? [];
      return key ? [[/^[\s\w.]+\(\s*["'](\w+)["']/.exec(definition)?.[1] ?? key, definition]] : [];
    }),
  }));
}

const pythonColumn =
  /^[ \t]+(\w+)\s*(:[^=\n]+)?=\s*((?:\w+\.)?(?:Column|mapped_column)|models\.(?:\w+Field|ForeignKey))\(/gm;
/** These change only how a form shows the column. */
const forForms = /^(verbose_name|help_text|choices|blank|validators|related_name)\s*=/;

/** Django's and SQLAlchemy's classes. */
export function tablesInPython(text: string): DeclaredTable[] {
  return text.split(/^(?=class\s)/m).flatMap((body) => {
    const columns = [...body.matchAll(pythonColumn)].map((match): [string, string] => {
      const given = splitAtCommas(bracketed(body, match.index + match[0].length - 1));
      return [match[1] ?? "", [match[2], match[3], ...given.filter((each) => !forForms.test(each))].join()];
    });
    const name = /(?:__tablename__|db_table)\s*=\s*["'](\w+)/.exec(body)?.[1] ?? /^class\s+(\w+)/.exec(body)?.[1];
    return name && columns.length > 0 ? [{ name, columns }] : [];
  });
}

const operations: Record<string, ShapeChange["how"]> = {
  CreateModel: "adds",
  DeleteModel: "removes",
  RenameModel: "renames",
  AddField: "adds",
  RemoveField: "removes",
  AlterField: "changes",
  RenameField: "renames",
  create_table: "adds",
  drop_table: "removes",
  rename_table: "renames",
  add_column: "adds",
  drop_column: "removes",
  alter_column: "changes",
  createTable: "adds",
  dropTable: "removes",
  alterTable: "changes",
  addColumn: "adds",
  removeColumn: "removes",
  renameColumn: "renames",
};

/** The steps of a migration by Django, Alembic, Knex or Sequelize, less those that undo it. */
export function changesInMigration(written: string): ShapeChange[] {
  const text = written.split(/^def downgrade\b|\b(?:exports\.|function |const |async )down\b|^\s*down\s*:/m)[0] ?? "";
  const calls = new RegExp(String.raw`(\w*)\s*\.(${Object.keys(operations).join("|")})\(`, "g");
  return [...text.matchAll(calls)].flatMap(({ 0: call, 1: owner, 2: operation = "", index }): ShapeChange[] => {
    const given = [...bracketed(text, index + call.length - 1).matchAll(/["'](\w+)["']/g)].map(([, name]) => name);
    const batch = owner === "batch_op" ? [...text.slice(0, index).matchAll(/batch_alter_table\(\s*["'](\w+)/g)] : [];
    const [table, second, third] = [...batch.slice(-1).map(([, name]) => name), ...given];
    const how = operations[operation];
    if (!table || !how) return [];
    const [column, to] = /field|column/i.test(operation) ? [second, third] : [undefined, second];
    return [{ how, table, column, to: how === "renames" ? to : undefined }];
  });
}
