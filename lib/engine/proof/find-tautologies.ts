import type { Change } from "../../analysis/code/change";
import { isTestFile } from "../../domain/file-kinds";
import type { Check, Criterion } from "../../domain/goals/criterion";
import type { Goal } from "../../domain/goals/goal";
import type { GoalCheckout } from "../goal-checkout";
import { readWork } from "../judging/read-work";
import { required } from "../step";
import { changedLogic, deliberateBreaks } from "./breaks/deliberate-breaks";
import { runBroken } from "./breaks/run-broken";
import { withFollowedSetUps } from "./following/follow-renamings";

/**
 * The criteria whose checks never turn red, however the new logic is broken. Each is tried once, when it first turns green.
 * The checkout must hold `tree`, and is left untidy.
 */
export async function findTautologies(
  checkout: GoalCheckout,
  goal: Goal,
  due: Criterion[],
  tree: string,
): Promise<Criterion[]> {
  // The check of a thing that is taken out was tried when it proved that thing.
  const fresh = due.filter(
    ({ check, before, after, takesOut }) =>
      check?.kind !== "finding" && takesOut === undefined && before?.outcome === "red" && after?.outcome !== "green",
  );
  const tautologies: Criterion[] = [];
  for (const from of new Set(fresh.map(({ beforeCommit }) => required(beforeCommit, "version from before")))) {
    const change = await readWork(checkout, goal, from, tree);
    for (const criterion of fresh.filter(({ beforeCommit }) => beforeCommit === from)) {
      const check = withFollowedSetUps(required(criterion.check, "check"), goal.promises);
      if (await survivesAll(checkout, check, change, { from, tree })) tautologies.push(criterion);
    }
  }
  return tautologies;
}

type Span = { from: string; tree: string };

async function survivesAll(checkout: GoalCheckout, check: Check, change: Change, span: Span): Promise<boolean> {
  const logic = changedLogic(change).map(({ path }) => path);
  const breaks = deliberateBreaks(change.files.filter(({ path }) => logic.includes(path)));
  if (breaks.length === 0) return false;
  // Only red shows that the check saw a break. One that came to no answer, or was not built, shows nothing.
  const turnsRed = async (files: ReadonlyMap<string, string | null>): Promise<boolean> =>
    (await runBroken(checkout, check, files, span.tree)).outcome === "red";
  for (const broken of breaks) if (await turnsRed(broken)) return false;

  // The check may be about the text that changed, or about what was taken away, and then the logic is not its business.
  const rest = new Map<string, string | null>();
  for (const { path, before } of change.files.filter((file) => !isTestFile(file.path))) {
    const isLogic = logic.includes(path);
    rest.set(
      path,
      isLogic ? await checkout.history.withCutLinesBack(span.from, span.tree, path) : (before?.text ?? null),
    );
  }
  for (const { file } of change.leftOut) rest.set(file, null);
  return !(await turnsRed(rest));
}
