import type { Code } from "../../analysis/code/code";
import { blocks, isNoAnswer, type Verdict } from "../../domain/gates/verdict";
import type { Judgement } from "../../gates/gate";
import { runGates } from "../../gates/run-gates";
import type { GateSubject, Subject } from "../../gates/subject";
import type { GoalCheckout } from "../goal-checkout";
import { isCheckFile } from "../proof/check-files";
import type { StepContext } from "../step";
import { withBothVersions } from "./both-versions";
import { openRecall } from "./recall";

const waitsForTheRest: Judgement = {
  status: "not-applicable",
  headline: "We look at the pages once the work has passed the other checks.",
  findings: [],
};

/** The gates that start the app are slow, so these answers stand in for them until the others have passed. */
export const pageGatesWaiting = { visual: waitsForTheRest, "side-effects": waitsForTheRest };

/** `stoppedTheApp`: it started before the work and does not now, which is the builder's to mend. */
export async function checkPages(
  context: StepContext,
  checkout: GoalCheckout,
  span: { from: string; to: string },
  given: GateSubject,
): Promise<{ verdicts: Verdict[]; stoppedTheApp: boolean }> {
  const recall = await openRecall(context, checkout);
  return withBothVersions(checkout, span, recall, async (withApp) => {
    const subject = { ...given, withApp };
    const visual = await runGates(subject, { only: ["visual"] });
    if (visual.some(blocks)) return { verdicts: visual, stoppedTheApp: await stoppedTheApp(withApp, visual) };

    // The final check of a goal of one task meets the very files that its try did.
    const { change, work, sample, criteriaPages } = subject;
    const filesOf = (code: Code | null): string[] =>
      [...(code?.files ?? [])].flatMap(([path, { id }]) => (isCheckFile(context.goal, path) ? [] : [path, id]));
    const asked = [work?.ownersWords, work?.criteriaSteps, work?.isJudgedByEye];
    const compared = await recall(
      [filesOf(change.before), filesOf(change.after), asked, sample, criteriaPages],
      () => runGates(subject, { only: ["side-effects"] }),
      (verdicts) => !verdicts.some((verdict) => blocks(verdict) || verdict.findings.some(isNoAnswer)),
    );
    return { verdicts: [...visual, ...compared], stoppedTheApp: false };
  });
}

async function stoppedTheApp(withApp: NonNullable<Subject["withApp"]>, [visual]: Verdict[]): Promise<boolean> {
  if (visual?.status !== "could-not-check") return false;
  const starts = async (version: "before" | "after"): Promise<boolean> =>
    (await withApp(version, ({ visit }) => visit("first-page", null)))?.ok ?? true;
  return !(await starts("after")) && (await starts("before"));
}
