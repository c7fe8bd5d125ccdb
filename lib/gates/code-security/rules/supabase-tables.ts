import type { SourceFile } from "../../../evidence/code/source-file";
import { type Flaw, flawIn } from "./flaw";

type Table = { made?: Flaw; isProtected: boolean; isRevoked: boolean; openPolicies: Map<string, Flaw> };

const name = /((?:"[^"]+"|\w+)(?:\.(?:"[^"]+"|\w+))?)/.source;
const statement = (pattern: RegExp): RegExp => new RegExp(pattern.source.replaceAll("NAME", name), "is");
const forms = {
  create: statement(/^create (?:unlogged )?table (?:if not exists )?NAME/),
  drop: statement(/^drop table (?:if exists )?NAME/),
  rename: statement(/^alter table (?:if exists )?(?:only )?NAME rename to NAME/),
  security: statement(/\balter table (?:if exists )?(?:only )?NAME (enable|disable) row level security/),
  policy: statement(/^(create|alter|drop) policy (?:if exists )?NAME on NAME(.*)/),
  revoke: statement(/^revoke all .{0,20}?on (?:table )?NAME from .*\banon\b/),
};

/** Reading these is as bad as writing them. */
const personalTable =
  /(^|_)(orders?|payments?|invoices?|customers?|messages?|bookings?|appointments?|patients?|leads?|subscribers?|contacts?|secrets?|tokens?|api_keys?|transactions?|submissions?)$/;

/** Plays all the files in order, and gives what is open at the end. */
export function openTables(files: SourceFile[]): Flaw[] {
  const tables = new Map<string, Table>();
  let protectsAll = false;
  for (const file of files) {
    const text = file.text.replace(/'[^']*'|"[^"\n]*"|--.*|\/\*[^*]*(?:\*(?!\/)[^*]*){0,200}\*\//g, (each) =>
      /^['"]/.test(each) ? each.replaceAll(";", " ") : each.replace(/[^\n]/g, " "),
    );
    // A loop or an event trigger that switches it on for tables that it does not name.
    protectsAll ||= /%[Is]\s+enable\s+row\s+level\s+security/i.test(text);
    for (const { 0: source, index } of text.matchAll(/[^;\s][^;]*/g))
      apply(source.slice(0, 2000).replace(/\s+/g, " "), tables, (code, table) =>
        flawIn("open-table", file, index, code, table),
      );
  }
  return [...tables].flatMap(([table, { made, isProtected, isRevoked, openPolicies }]) => {
    if (table.includes(".") && table !== "storage.objects") return [];
    return made && !isProtected && !isRevoked && !protectsAll
      ? [{ ...made, key: table, subject: table }]
      : [...openPolicies.values()];
  });
}

function apply(sql: string, tables: Map<string, Table>, flaw: (code: string, table: string) => Flaw): void {
  const tableOf = (written = ""): Table => {
    const table = tables.get(plain(written)) ?? { isProtected: false, isRevoked: false, openPolicies: new Map() };
    tables.set(plain(written), table);
    return table;
  };
  const [created, dropped, renamed] = [forms.create.exec(sql), forms.drop.exec(sql), forms.rename.exec(sql)];
  const [security, policy, revoked] = [forms.security.exec(sql), forms.policy.exec(sql), forms.revoke.exec(sql)];
  if (created) tableOf(created[1]).made ??= flaw(created[0], plain(created[1]));
  if (dropped) tables.delete(plain(dropped[1]));
  if (revoked) tableOf(revoked[1]).isRevoked = true;
  if (renamed) {
    tables.set(plain(renamed[2]), tableOf(renamed[1]));
    tables.delete(plain(renamed[1]));
  }
  if (security) {
    const table = tableOf(security[1]);
    table.isProtected = /enable/i.test(security[2] ?? "");
    if (!table.isProtected) table.made = flaw(security[0], plain(security[1]));
  }
  if (policy) {
    const [, verb = "", title, table, rest = ""] = policy;
    const { openPolicies } = tableOf(table);
    openPolicies.delete(plain(title));
    if (!/drop/i.test(verb) && isOpen(rest, plain(table), /alter/i.test(verb)))
      openPolicies.set(plain(title), flaw(sql, plain(table)));
  }
}

/** Anyone may add a row to a contact form's table, and read a menu. Changing or removing rows is another matter. */
function isOpen(policy: string, table: string, isAltered: boolean): boolean {
  if (/\bas restrictive\b|\bto "?(service_role|postgres|supabase_\w+)"?(?! ?,)/i.test(policy)) return false;
  const action =
    /\bfor (select|insert|update|delete|all)\b/i.exec(policy)?.[1]?.toLowerCase() ?? (isAltered ? "select" : "all");
  if (action === "insert")
    return (
      /\bwith check ?\(+ ?true ?\)/i.test(policy) &&
      !/\bto "?authenticated"? with/i.test(policy) &&
      /(^|_)(products?|prices?|roles?|admins?|payments?|settings|profiles?|users?)$/.test(table)
    );
  if (!/\busing ?\(+ ?(true|1 ?= ?1) ?\)/i.test(policy)) return false;
  return action !== "select" || (personalTable.test(table) && !/\bto "?authenticated"? using/i.test(policy));
}

function plain(written = ""): string {
  return written
    .replaceAll('"', "")
    .toLowerCase()
    .replace(/^public\./, "");
}
