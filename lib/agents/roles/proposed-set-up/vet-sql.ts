import { splitSql } from "../../../checkout/services/tables/split-sql";

const isRowRule = /\b(create|alter|drop)\s+policy\b|\brow\s+level\s+security\b|^revoke\s|\bbypassrls\b/i;
const leavesDatabase = /^copy\b.*\b(from|to)\s+(program\b|')|^alter\s+system\b/is;

/**
 * Why a proposal's SQL cannot be used, or null. A copy has the row rules of the app's own files and no others: those of a
 * skipped migration must be repeated word for word, unless one that still runs has them too.
 */
export function whyNotSql(written: string[], migrations: { skipped: string[]; kept: string[] }): string | null {
  const statements = written.flatMap(splitSql);
  const outward = statements.find((statement) => leavesDatabase.test(statement));
  if (outward) return `SQL may not reach outside the database:\n${outward.slice(0, 200)}`;

  const [own, skipped, kept] = [rulesIn(written), rulesIn(migrations.skipped), rulesIn(migrations.kept)];
  const invented = [...own].find(([key]) => !skipped.has(key));
  if (invented) return `Row rules come from the app's own files alone. Leave this out:\n${invented[1].slice(0, 300)}`;
  const lost = [...skipped].filter(([key]) => !own.has(key) && !kept.has(key)).map(([, statement]) => `${statement};`);
  return lost.length > 0
    ? `Skipping would lose these row rules. Repeat them word for word in sql_before or sql_after:\n${lost.join("\n").slice(0, 6000)}`
    : null;
}

function rulesIn(scripts: string[]): Map<string, string> {
  const rules = scripts.flatMap(splitSql).filter((statement) => isRowRule.test(statement));
  return new Map(rules.map((statement) => [statement.replace(/\s+/g, "").toLowerCase(), statement]));
}
