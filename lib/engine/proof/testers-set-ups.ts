import { isDeepStrictEqual } from "node:util";
import { withPasswordHashes } from "../../agents/roles/proposed-set-up/password-hashes";
import { whyNotSql } from "../../agents/roles/proposed-set-up/vet-sql";
import type { WrittenSetUp } from "../../agents/roles/steps-guide";
import { splitSteps } from "../../browser/grammar/split-steps";
import { type CheckSetUp, isSameName } from "../../domain/goals/check-set-up";

/** The tester's set-ups as they are kept, or a correction. It may not redefine one that the owner or a promise relies on. */
export async function readSetUps(written: WrittenSetUp[], fixed: CheckSetUp[]): Promise<CheckSetUp[] | string> {
  const setUps: CheckSetUp[] = [];
  for (const { name, steps, sql, accounts, is_sample: isSample } of written) {
    const refusal = whyNotSql([sql], { skipped: [], kept: [] });
    if (refusal) return `The set-up "${name}": ${refusal}`;
    const setUp = {
      name,
      steps: splitSteps(steps),
      ...(sql.trim() && { sql: await withPasswordHashes(sql) }),
      ...(accounts.length > 0 && { accounts }),
      ...(isSample && { isSample }),
    };
    const taken = [...fixed, ...setUps].find((other) => isSameName(other.name, name));
    if (!taken) setUps.push(setUp);
    else if (!isDeepStrictEqual(taken.steps, setUp.steps) || Boolean(taken.sql) !== Boolean(setUp.sql))
      return `There is a set-up called "${name}" already. Use it as it is, or give yours another name.`;
  }
  return setUps;
}
