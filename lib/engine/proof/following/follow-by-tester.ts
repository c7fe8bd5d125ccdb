import { followPromises, type MovedSteps } from "../../../agents/roles/follow-promises";
import type { TurnResult } from "../../../agents/run-role";
import { readSteps } from "../../../browser/grammar/read-steps";
import { stepFaultWords } from "../../../browser/grammar/step-fault";
import { isCheck } from "../../../browser/verbs";
import { isSameName } from "../../../domain/goals/check-set-up";
import type { CheckRun, StepsCheck } from "../../../domain/goals/criterion";
import type { Goal } from "../../../domain/goals/goal";
import { ok } from "../../../domain/problem";
import type { GoalCheckout } from "../../goal-checkout";
import type { PromiseRun } from "../promises";
import { runOnce } from "../run-checks";
import { asFollowed } from "./replace-in-steps";
import { type Following, stillBites } from "./still-bites";

type Lost = { id: string; text: string; check: StepsCheck; run: CheckRun };

const isMissing = /There is no |has no page at|is not (on the page|in the)|cannot see it|has no choice/;

/** The promises whose steps stop at something that the work took out of its place. A tester has not yet said so of this goal. */
export async function lostTheirWay(
  { history, workspace }: GoalCheckout,
  { promises, attempts }: Goal,
  runs: PromiseRun[],
  tree: string,
): Promise<Lost[]> {
  const wasSeen = (id: string, sentence: string): boolean =>
    attempts.some(({ results }) =>
      results?.promises.some((each) => each.id === id && each.run.stoppedAt?.sentence === sentence),
    );
  const lost = promises.flatMap(({ id, text, check, followed }): Lost[] => {
    const run = runs.find((each) => each.id === id)?.run;
    const sentence = run?.outcome === "red" && !run.flake ? (run.stoppedAt?.sentence ?? "") : "";
    const isEnded = attempts.at(-1)?.endsPromises.includes(id);
    if (!run || check?.kind !== "steps" || isEnded || !isMissing.test(sentence) || wasSeen(id, sentence)) return [];
    return [{ id, text, check: followed ?? check, run }];
  });
  if (lost.length === 0) return [];
  const changed = await history.changedFiles(workspace.base, tree);
  const patches = await Promise.all(changed.map(({ path }) => history.filePatch(workspace.base, tree, path)));
  const touched = patches.join("\n").toLowerCase();
  return lost.filter(({ run }) =>
    [...(run.stoppedAt?.sentence ?? "").matchAll(/“\/?([^”…]+)|in the (\w+)/g)].some(([, name, place]) =>
      touched.includes((name ?? place ?? "").toLowerCase()),
    ),
  );
}

/** A fresh tester gives new steps for those that were only renamed or moved. The checkout must hold `tree`. */
export async function followByTester(
  checkout: GoalCheckout,
  goal: Goal,
  lost: Lost[],
  tree: string,
): Promise<TurnResult<Map<string, StepsCheck>>> {
  const accepted = new Map<string, StepsCheck>();
  const review = async (given: MovedSteps[]): Promise<string | null> => {
    accepted.clear();
    for (const { promise, steps, setups } of given) {
      const { id, text = "", check: old } = lost[promise - 1] ?? {};
      if (!id || !old) return `There is no promise ${promise}.`;
      const setUps = old.setUps?.map((own) => ({ ...own, ...setups.find(({ name }) => isSameName(name, own.name)) }));
      const followed = asFollowed(old.sentence ?? text, old, {
        ...old,
        steps: readSteps(steps).lines,
        ...(setUps && { setUps }),
      });
      const fault = await faultOf(checkout, old, { id, followed, tree, isExact: false });
      if (fault) return `Promise ${promise}: ${fault} If the app no longer keeps this promise, leave it out.`;
      accepted.set(id, followed);
    }
    return null;
  };
  const ended = await followPromises(checkout.turnContext, goal, { lost, hasAccount: checkout.hasAccount, review });
  return ended.ok ? ok(accepted) : ended;
}

async function faultOf(checkout: GoalCheckout, old: StepsCheck, following: Following): Promise<string | null> {
  const [was, is] = [old, following.followed].map(({ steps }) => readSteps(steps));
  if (!was || !is || is.faults.length > 0) return (is?.faults ?? []).map(stepFaultWords).join(" ");
  const left = is.steps.filter(isCheck).map(({ verb }) => verb);
  for (const { verb } of was.steps.filter(isCheck)) {
    if (!left.includes(verb)) return "The new steps check less than the old. Keep a line for each line that checks.";
    left.splice(left.indexOf(verb), 1);
  }
  const run = await runOnce(checkout, following.followed);
  if (run.outcome !== "green") return `The new steps do not pass.\n${run.excerpt}\n`;
  return (await stillBites(checkout, following)) ? null : "The new steps still pass when the app is broken on purpose.";
}
