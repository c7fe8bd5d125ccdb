import type { Refusal } from "../control";
import { withPlainTypes } from "./missing-extensions";
import { altersTable, makesPolicy, sqlPattern } from "./sql-names";

/** Postgres's codes for a database, schema, table, column, function, key or other thing that is there already. */
const madeTwice = ["42P04", "42P06", "42P07", "42701", "42723", "42710"];
const notThere = ["3F000", "42P01", "42703", "42883", "42704"];

export function isMadeTwice({ code, message }: Refusal): boolean {
  return madeTwice.includes(code) || message.startsWith("multiple primary keys");
}

export function isNotThere({ code }: Refusal): boolean {
  return notThere.includes(code);
}

/** What to run in place of a statement that was refused, where its meaning is plain. The later of two wins. */
export function mendStatement(statement: string, refusal: Refusal): string | null {
  const mended = isMadeTwice(refusal) ? overTheFirst(statement) : statement;
  const result = altersTable.test(mended) ? repeatable(mended) : mended;
  return result === statement ? null : result;
}

export function withoutMissingTypes(statement: string, refusal: Refusal): string | null {
  const isAboutType = /\btype\b.*\b(vector|halfvec|geography|geometry)\b/.test(refusal.message);
  const plain = withPlainTypes(statement);
  return isAboutType && plain !== statement ? plain : null;
}

function overTheFirst(statement: string): string {
  const [, policy, table] = makesPolicy.exec(statement) ?? [];
  if (policy) return `drop policy ${policy} on ${table}; ${statement}`;
  const [, type, labels] = sqlPattern(String.raw`^create type NAME as enum\s*\((.*)\)$`).exec(statement) ?? [];
  const values = labels?.match(/'(?:[^']|'')*'/g);
  if (values) return values.map((value) => `alter type ${type} add value if not exists ${value}`).join(";");
  return statement.replace(/^create\s+(function|trigger|view)\b/i, "create or replace $1");
}

/** So that one part which is already done does not undo the statement's other parts. */
function repeatable(statement: string): string {
  return statement
    .replace(/\badd\s+column\s+(?!\s|if\s)/gi, "add column if not exists ")
    .replace(/\bdrop\s+(column|constraint)\s+(?!\s|if\s)/gi, "drop $1 if exists ");
}
