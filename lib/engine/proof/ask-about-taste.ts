import { actions } from "../../domain/actions/action-table";
import { type Criterion, lacksCheck } from "../../domain/goals/criterion";
import { activeCriteria, type Goal } from "../../domain/goals/goal";
import type { GoalChange } from "../../domain/goals/goal-change";
import { soundsLikeTaste } from "../../domain/goals/words/sounds-like-taste";
import { engineActs } from "../engine-acts";
import type { StepContext } from "../step";
import { replaceCriteria } from "../task-order";

/** The owner has said that this one is not theirs to judge by eye. */
export function wantsRealCheck({ proposals }: Goal, { number }: Criterion): boolean {
  return proposals.some(
    ({ subject, state }) =>
      subject.kind === "by-eye" && state === "heeded" && subject.criteria.some((each) => each.number === number),
  );
}

/** Only the owner confirms that a criterion is a matter of taste. Null when none seems to be. */
export async function askAboutTaste(context: StepContext, hasPages: boolean): Promise<GoalChange | null> {
  const { goal } = context;
  const doubted = activeCriteria(goal).filter(
    (each) =>
      lacksCheck(each) && (each.check || (hasPages && soundsLikeTaste(each.text) && !wantsRealCheck(goal, each))),
  );
  if (doubted.length === 0) return null;
  const criteria = doubted.map(({ number, text }) => ({ number, text }));
  const checkedBy = (check: Criterion["check"]): GoalChange["set"] => ({
    criteria: replaceCriteria(
      goal,
      doubted.map((each) => ({ ...each, check })),
    ),
  });
  return engineActs(
    context,
    {
      actionId: actions.askOwner.id,
      traits: ["for-owners-eyes"],
      payload: { byEye: criteria.map(({ text }) => text) },
      asking: { subject: { kind: "by-eye", criteria }, fingerprint: `by-eye:${criteria.map(({ number }) => number)}` },
    },
    async () => ({ set: checkedBy({ kind: "by-eye" }) }),
    async ({ id }) => ({ set: checkedBy(null), spends: [id] }),
  );
}
