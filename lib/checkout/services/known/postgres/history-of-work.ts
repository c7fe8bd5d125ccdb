import { isDeepStrictEqual } from "node:util";
import { type TableStep, tableFiles } from "../../../../domain/projects/app-spec";

/** The work's schema stands for its tables only where the owner pushes theirs, and the work brings no migration. */
export function historyOfWork(live: TableStep[], works: TableStep[], added: string[]): TableStep[] {
  const [ownersSchema, worksSchema] = [inferredOnlyIn(live, works), inferredOnlyIn(works, live)];
  const isPushed = added.length === 0 && (ownersSchema.length > 0 || tableFiles(live).length === 0);
  return isPushed ? works : works.flatMap((step) => (worksSchema.includes(step) ? ownersSchema : step));
}

function inferredOnlyIn(steps: TableStep[], others: TableStep[]): TableStep[] {
  return steps.filter((step) => step.kind === "inferred" && !others.some((other) => isDeepStrictEqual(step, other)));
}
