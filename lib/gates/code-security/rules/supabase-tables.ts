import type { SourceFile } from "../../../analysis/code/source-file";
import { isPersonalField, privateRecords } from "../catalogue/personal-data";
import { flawIn, type SecurityFlaw } from "./flaw";
import { applyColumns } from "./table-columns";

/** `toRead` lets anyone read, which is a flaw only where the rows are private. */
type OpenPolicy = { flaw: SecurityFlaw; toRead: boolean };
type Table = {
  made?: SecurityFlaw;
  isProtected: boolean;
  isRevoked: boolean;
  /** As is done before only some columns are granted. */
  isReadRevoked?: boolean;
  columns: Set<string>;
  openPolicies: Map<string, OpenPolicy>;
};

const name = /((?:"[^"]+"|\w+)(?:\.(?:"[^"]+"|\w+))?)/.source;
const statement = (pattern: RegExp): RegExp => new RegExp(pattern.source.replaceAll("NAME", name), "is");
const forms = {
  create: statement(/^create (?:unlogged )?table (?:if not exists )?NAME/),
  drop: statement(/^drop table (?:if exists )?NAME/),
  rename: statement(/^alter table (?:if exists )?(?:only )?NAME rename to NAME/),
  security: statement(/\balter table (?:if exists )?(?:only )?NAME (enable|disable) row level security/),
  policy: statement(/^(create|alter|drop) policy (?:if exists )?NAME on NAME(.*)/),
  alter: statement(/^alter table (?:if exists )?(?:only )?NAME/),
  revoke: statement(/^revoke (all|select)\b.{0,40}?on (?:table )?NAME from .*\banon\b/),
};

/** Plays all the files in order, and gives what is open at the end. */
export function openTables(files: SourceFile[]): SecurityFlaw[] {
  const tables = new Map<string, Table>();
  let protectsAll = false;
  for (const file of files) {
    const text = file.text.replace(/'[^']*'|"[^"\n]*"|--.*|\/\*[^*]*(?:\*(?!\/)[^*]*){0,200}\*\//g, (each) =>
      /^['"]/.test(each) ? each.replaceAll(";", " ") : each.replace(/[^\n]/g, " "),
    );
    // A loop or an event trigger that switches it on for tables that it does not name.
    protectsAll ||= /%[Is]\s+enable\s+row\s+level\s+security/i.test(text);
    for (const { 0: source, index } of text.matchAll(/[^;\s][^;]*/g))
      apply(source.slice(0, 20_000).replace(/\s+/g, " "), tables, (code, table) =>
        flawIn("open-table", file, index, code, table),
      );
  }
  return [...tables].flatMap(([table, { made, isProtected, isRevoked, isReadRevoked, columns, openPolicies }]) => {
    if (table.includes(".") && table !== "storage.objects") return [];
    if (made && !isProtected && !isRevoked && !protectsAll) return [{ ...made, key: table, subject: table }];
    const personal = [...columns].filter((column) => isPersonalField(column, table));
    return [...openPolicies.values()].flatMap(({ flaw, toRead }): SecurityFlaw[] => {
      if (!toRead) return [flaw];
      if (isReadRevoked) return [];
      if (privateRecords.test(table)) return [flaw];
      return personal.length > 0
        ? [{ ...flaw, kind: "open-details", code: `${personal.join(", ")}: ${flaw.code}` }]
        : [];
    });
  });
}

function apply(sql: string, tables: Map<string, Table>, flaw: (code: string, table: string) => SecurityFlaw): void {
  const tableOf = (written = ""): Table => {
    const table = tables.get(plain(written)) ?? {
      isProtected: false,
      isRevoked: false,
      columns: new Set(),
      openPolicies: new Map(),
    };
    tables.set(plain(written), table);
    return table;
  };
  const [created, dropped, renamed] = [forms.create.exec(sql), forms.drop.exec(sql), forms.rename.exec(sql)];
  const [security, policy, revoked] = [forms.security.exec(sql), forms.policy.exec(sql), forms.revoke.exec(sql)];
  if (created) tableOf(created[1]).made ??= flaw(created[0], plain(created[1]));
  if (dropped) tables.delete(plain(dropped[1]));
  const shaped = created ?? forms.alter.exec(sql);
  if (shaped) applyColumns(sql.slice(shaped[0].length), tableOf(shaped[1]).columns);
  if (revoked) {
    const table = tableOf(revoked[2]);
    table.isReadRevoked = true;
    table.isRevoked ||= /all/i.test(revoked[1] ?? "");
  }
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
    const opens = /drop/i.test(verb) ? null : whatItOpens(rest, plain(table), /alter/i.test(verb));
    if (opens) openPolicies.set(plain(title), { flaw: flaw(sql, plain(table)), toRead: opens === "reading" });
  }
}

/** Anyone may add a row to a contact form's table, and read a menu. Changing or removing rows is another matter. */
function whatItOpens(policy: string, table: string, isAltered: boolean): "reading" | "writing" | null {
  if (/\bas restrictive\b|\bto "?(service_role|postgres|supabase_\w+)"?(?! ?,)/i.test(policy)) return null;
  const action =
    /\bfor (select|insert|update|delete|all)\b/i.exec(policy)?.[1]?.toLowerCase() ?? (isAltered ? "select" : "all");
  const needsSignIn = /\bto "?authenticated"? (with|using)/i.test(policy);
  if (action === "insert") {
    const isTrusted = /(^|_)(products?|prices?|roles?|admins?|payments?|settings|profiles?|users?)$/.test(table);
    return /\bwith check ?\(+ ?true ?\)/i.test(policy) && !needsSignIn && isTrusted ? "writing" : null;
  }
  if (!/\busing ?\(+ ?(true|1 ?= ?1|auth\.role\(\) ?= ?'anon'(::text)?) ?\)/i.test(policy)) return null;
  if (action !== "select") return "writing";
  return needsSignIn ? null : "reading";
}

function plain(written = ""): string {
  return written
    .replaceAll('"', "")
    .toLowerCase()
    .replace(/^public\./, "");
}
