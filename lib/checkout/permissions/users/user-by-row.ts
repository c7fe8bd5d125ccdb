import { createHash, pbkdf2Sync, scryptSync } from "node:crypto";
import { snakeCase } from "../../../policy/personal-details";
import { identifier } from "../../services/tables/sql-names";
import { keyOf, type LiveTable, literal, type Query } from "../fill/catalogue";
import { choicesFor } from "../fill/choices";
import { passwordColumn } from "../fill/links";
import { writeRow } from "../fill/write-row";
import type { Marks } from "../marks";
import type { Person } from "./own-accounts";

/** For an app with no sign-up: writes the person into its users' table, with their password in each usual form until one signs in. */
export async function addUserByRow(
  query: Query,
  table: LiveTable,
  person: Person,
  marks: Marks,
  signIn: () => Promise<boolean>,
): Promise<boolean> {
  const column = passwordColumn(table);
  if (!column) return false;
  const isName = (name: string): boolean => /^(e_?mail|username)$/.test(snakeCase(name));
  const choices = table.columns.map(
    (each) => [each.name, isName(each.name) ? [person.valueFor(each.name)] : choicesFor(table, each, marks)] as const,
  );
  const written = await writeRow(query, table, new Map(choices));
  if (!written.ok) return false;
  const where = `${identifier(keyOf(table))} = ${literal(String(written.value[keyOf(table)]))}`;
  for (const stored of await storedForms(query, person.password)) {
    const changed = await writeRow(query, table, new Map([[column, [stored]]]), where);
    if (changed.ok && (await signIn())) return true;
  }
  return false;
}

/** bcrypt, Werkzeug's, Django's, scrypt as `hash.salt`, a bare digest, and the password itself. */
async function storedForms(query: Query, password: string): Promise<string[]> {
  const bcryptSql = `CREATE extension if not exists pgcrypto; select crypt(${literal(password)}, gen_salt('bf')) as hash`;
  const bcrypt = await query(bcryptSql);
  const salt = "madeupsalt";
  const stretched = pbkdf2Sync(password, salt, 1000, 32, "sha256");
  return [
    ...(bcrypt.ok ? [String(bcrypt.value[0]?.hash)] : []),
    `pbkdf2:sha256:1000$${salt}$${stretched.toString("hex")}`,
    `pbkdf2_sha256$1000$${salt}$${stretched.toString("base64")}`,
    `${scryptSync(password, salt, 64).toString("hex")}.${salt}`,
    createHash("sha256").update(password).digest("hex"),
    password,
  ];
}
