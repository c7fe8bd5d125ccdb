import { activeCriteria } from "../../domain/goals/goal";
import { both } from "../../domain/goals/goal-change";
import { limits } from "../../domain/goals/limits";
import { canBeTakenOut, reopen } from "../../domain/goals/reopen";
import { fail, ok, type Result } from "../../domain/problem";
import { withdrawProposals } from "../../store/goals/proposals";
import { connectedBuilder } from "../../store/settings";
import { parseCriteria } from "../../wording/typed/parse-criteria";
import { checkCriteria, checkCriteriaLimits, refuseKey, tooManyCriteria } from "./draft/check-text";
import { type Pointing, pointedWishes } from "./draft/pointed-wishes";
import { backToWork, steerGoal } from "./steer-goal";

export type ChangeRequest = {
  /** What must also be true, one thing a line. Each becomes a criterion, and must be proven like any other. */
  text: string;
  /** The numbers of criteria that the owner no longer wants. What the work built for them must be taken out. */
  withdraw?: number[];
  /** What should change at spots on the pictures of the work. Each becomes a criterion too. */
  pointings?: Pointing[];
};

export const nothingToChange = fail("You have not said what to change.", "Say what must be true when it is right.");

const nothingLeft = fail(
  "You have not said what to change. With those unticked, none of the work would be left.",
  "Say what you want in its place, or go back to the report and throw the work away.",
);

/** Sends finished work back. Every earlier pass is void, and so is the proposal to add it. */
export function requestChanges(
  goalId: string,
  { text, withdraw = [], pointings = [] }: ChangeRequest,
): Promise<Result> {
  return steerGoal(goalId, ["done"], async (goal) => {
    const pointed = await pointedWishes(goal, pointings);
    if (!pointed.ok) return pointed;
    const typed = checkCriteria([text], parseCriteria);
    const asked = typed.ok ? checkCriteriaLimits([...new Set([...typed.value, ...pointed.value])]) : typed;
    if (!asked.ok) return asked;
    const refusal = refuseKey(asked.value.join("\n"));
    if (refusal) return refusal;
    const built = activeCriteria(goal).filter(canBeTakenOut);
    const unwanted = built.filter(({ number }) => withdraw.includes(number));
    if (asked.value.length === 0 && unwanted.length === 0) return nothingToChange;
    if (asked.value.length === 0 && unwanted.length === built.length) return nothingLeft;
    const scripted = goal.builder.kind === "practice";
    if (scripted && !(await connectedBuilder())) {
      return fail(
        "The practice builder only knows its script.",
        "Connect a real builder in Settings to ask for changes.",
        {
          remedy: "builder-settings",
        },
      );
    }
    const change = reopen(goal, asked.value, withdraw);
    const { length } = activeCriteria({ ...goal, ...change.set });
    if (length > limits.criteria) return tooManyCriteria(length);

    await withdrawProposals(goalId);
    return ok(both(change, { set: { ...backToWork, builder: scripted ? { kind: "connected" } : goal.builder } }));
  });
}
