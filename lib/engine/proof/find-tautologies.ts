import type { Change } from "../../analysis/code/change";
import { isTestFile } from "../../domain/file-kinds";
import type { Check, Criterion } from "../../domain/goals/criterion";
import type { Goal } from "../../domain/goals/goal";
import type { GoalCheckout } from "../goal-checkout";
import { readWork } from "../judging/read-work";
import { required } from "../step";
import { changedLogic, deliberateBreaks } from "./breaks/deliberate-breaks";
import { runOnce } from "./run-checks";

/**
 * The criteria whose checks stay green however the new logic is broken. Each is tried once, when it first turns green.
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
      if (await survivesAll(checkout, required(criterion.check, "check"), change, { from, tree }))
        tautologies.push(criterion);
    }
  }
  return tautologies;
}

/** A break can make the code wait for ever. A check that runs out of time has not outlived it. */
const breakTimeoutMs = 60_000;

type Span = { from: string; tree: string };

async function survivesAll(checkout: GoalCheckout, check: Check, change: Change, span: Span): Promise<boolean> {
  const logic = changedLogic(change).map(({ path }) => path);
  const breaks = deliberateBreaks(change.files.filter(({ path }) => logic.includes(path)));
  if (breaks.length === 0) return false;
  for (const broken of breaks) if (!(await survives(checkout, check, broken, span))) return false;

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
  return survives(checkout, check, rest, span);
}

async function survives(
  checkout: GoalCheckout,
  check: Check,
  files: ReadonlyMap<string, string | null>,
  { tree }: Span,
): Promise<boolean> {
  const { spec, head } = checkout.workspace;
  const isGreen = async (): Promise<boolean> => (await runOnce(checkout, check, breakTimeoutMs)).outcome === "green";
  for (const [path, text] of files) await checkout.files.write(path, text);
  const outlivesSource = await isGreen();
  // Only then is it worth a build, in case the check reads the build's output. A build that fails has seen the break.
  const builds = outlivesSource && spec.parts.some(({ commands }) => commands.build);
  const survived = builds ? (await checkout.build()) && (await isGreen()) : outlivesSource;
  await checkout.reset(head, tree);
  if (builds) await checkout.build();
  return survived;
}
