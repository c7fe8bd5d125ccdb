import { type Failure, fail } from "../../../domain/problem";
import { quoted } from "../../../wording/count";
import { type Control, Refusal } from "../control";
import { isMadeTwice, isNotThere, mendStatement, withoutMissingTypes } from "./mend-statement";
import { extensionNamed, switchedOnByHand } from "./missing-extensions";
import { splitSql } from "./split-sql";
import { altersTable, makesPolicy, plainName, sqlPattern } from "./sql-names";

export type Script = {
  /** For the middle of a sentence: a file's name, or "the sample data". */
  title: string;
  sql: string;
  /**
   * `exact`: it must apply as it is. `history`: it once ran on the live database, and may repeat what is there.
   * `gaps`: it may also need things that were made by hand. `loose`: it was pasted by hand, perhaps long ago.
   */
  trust: "exact" | "history" | "gaps" | "loose";
};

/** What is known while one database is built. */
export type Build = { control: Control; notes: Set<string>; inferred: Set<string>; missingExtensions: Set<string> };

const transactionMark = /^(begin|start\s+transaction|commit|end)\b/i;
const makesExtension = sqlPattern("^create extension (?:if not exists )?NAME");
/** A dump's owners, and the live service's own plumbing, mean nothing here. */
const housekeeping = sqlPattern(
  String.raw`^(alter .* owner to \S+$|(create|drop|alter) (database|publication)\b|comment on |drop extension )`,
);
/** Leaving one of these out would show more than the live database does. */
const narrowsAccess = sqlPattern(
  String.raw`^revoke |^alter policy |\bas restrictive\b|\b(enable|force) row level security`,
);

export async function applySql(build: Build, script: Script): Promise<Failure | null> {
  const statements = splitSql(script.sql).filter((statement) => !transactionMark.test(statement));
  // A function's body is not checked until it runs, so this one would not show as a refusal.
  if (statements.some((statement) => /\bnet\.http_/.test(statement))) await goWithout(build, "pg_net");
  // As one transaction first, which is how it was meant to run, and leaves nothing behind if it fails.
  const refusal = await attempt(build, statements.join(";\n"));
  for (const statement of refusal ? statements : []) {
    const failure = await applyStatement(build, script, statement);
    if (failure) return failure;
  }
  await attempt(build, "discard all");
  return null;
}

async function attempt({ control }: Build, sql: string): Promise<Refusal | null> {
  try {
    await control("query", sql);
    return null;
  } catch (error) {
    if (!(error instanceof Refusal) || !/^(?!57P)[\dA-Z]{5}$/.test(error.code)) throw error;
    await control("query", "rollback");
    return error;
  }
}

async function applyStatement(build: Build, script: Script, statement: string): Promise<Failure | null> {
  const refusal = await attempt(build, statement);
  if (!refusal) return null;
  const { title, trust } = script;
  const note = (sentence: string): null => {
    build.notes.add(sentence);
    return null;
  };

  const extension = refusal.code === "0A000" && makesExtension.exec(statement)?.[1];
  if (extension) return goWithout(build, plainName(extension));
  const plain = withoutMissingTypes(statement, refusal);
  if (plain) return applyStatement(build, script, plain);
  const isRowRule = /\b(create|alter)\s+policy\b|\brow\s+level\s+security\b/i.test(statement);
  const lacking = [...build.missingExtensions, ...switchedOnByHand].find((name) =>
    extensionNamed(name).uses.test(refusal.message),
  );
  if (lacking && isNotThere(refusal) && !isRowRule) return goWithout(build, lacking);

  // An inferred table already has the shape that the whole history leads to.
  const isOnInferred = build.inferred.has(plainName(altersTable.exec(statement)?.[1] ?? ""));
  if (trust !== "exact" || isOnInferred) {
    const mended = mendStatement(statement, refusal);
    const isMended = mended !== null && !(await attempt(build, mended));
    if (isOnInferred && (isMended || isMadeTwice(refusal))) return null;
    if (isOnInferred && isNotThere(refusal) && /\brename\b/i.test(statement)) return null;
    if (isMended && isRowRule) return note(`A row rule in ${title} was made before. We used the later one.`);
    if (isMended || (isMadeTwice(refusal) && !isRowRule)) {
      return note(`Part of ${title} repeats what was already done. We carried on.`);
    }
    if (housekeeping.test(statement) || (/^drop\s/i.test(statement) && isNotThere(refusal))) return null;
    if (/^role .* does not exist/.test(refusal.message) && /^(grant|revoke|alter\s+default)\s/i.test(statement))
      return null;
  }

  const said = quoted(refusal.message);
  const mayLeaveOut = trust === "loose" ? refusal.code !== "42601" : trust === "gaps" && isNotThere(refusal);
  const guardsNothing =
    /^(policy .*|relation "[^"]+"|function .*) does not exist$/.test(refusal.message) &&
    (refusal.code === "42704" || !/\bpolicy\b/i.test(statement));
  if (mayLeaveOut && (guardsNothing || !narrowsAccess.test(statement))) {
    const table = makesPolicy.exec(statement)?.[2] ?? altersTable.exec(statement)?.[1];
    const what = isRowRule ? `a row rule${table ? ` for ${quoted(plainName(table))}` : ""} in` : "part of";
    const opening = `We left out ${what} ${title},`;
    // One thing that is missing fails all that follows it, so only a file's first cause is told.
    const isTold = [...build.notes].some((each) => each.startsWith(opening));
    return isTold ? null : note(`${opening} since the database said ${said}.`);
  }
  return fail(
    `The test database refused ${isRowRule ? "a row rule in " : ""}${title}, saying ${said}.`,
    "Ask the builder to mend it.",
    { details: `${refusal.message}\n\n${statement.slice(0, 1500)}` },
  );
}

async function goWithout(build: Build, name: string): Promise<null> {
  const { loss, standInSql } = extensionNamed(name);
  if (standInSql && !build.missingExtensions.has(name)) await attempt(build, standInSql);
  build.missingExtensions.add(name);
  build.notes.add(loss);
  return null;
}
