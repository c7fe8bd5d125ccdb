import { activeCriteria } from "../model/goal";
import { both } from "../model/goal-change";
import { fail, ok, type Result } from "../model/problem";
import { reopen } from "../model/reopen";
import { withdrawProposals } from "../store/proposals";
import { connectedBuilder } from "../store/settings";
import { checkCriteria, checkCriteriaLimits } from "./check-text";
import { type Pointing, pointedWishes } from "./pointed-wishes";
import { backToWork, steerGoal } from "./steer-goal";

export type ChangeRequest = {
  /** What must also be true, one thing a line. Each becomes a criterion, and must be proven like any other. */
  text: string;
  /** The numbers of criteria that the owner no longer wants, such as those that the change contradicts. */
  withdraw?: number[];
  /** What should change at spots on the pictures of the work. Each becomes a criterion too. */
  pointings?: Pointing[];
};

export const nothingToChange = fail("You have not said what to change.", "Say what must be true when it is right.");

/** Sends finished work back. Every earlier pass is void, and so is the proposal to add it. */
export function requestChanges(
  goalId: string,
  { text, withdraw = [], pointings = [] }: ChangeRequest,
): Promise<Result> {
  return steerGoal(goalId, ["done"], async (goal) => {
    const pointed = await pointedWishes(goal, pointings);
    if (!pointed.ok) return pointed;
    const asked = checkCriteria([text, ...pointed.value]);
    if (!asked.ok) return asked;
    if (asked.value.length === 0) return nothingToChange;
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
    const withinLimits = checkCriteriaLimits(
      activeCriteria({ ...goal, ...change.set }).map((criterion) => criterion.text),
    );
    if (!withinLimits.ok) return withinLimits;

    await withdrawProposals(goalId);
    return ok(both(change, { set: { ...backToWork, builder: scripted ? { kind: "connected" } : goal.builder } }));
  });
}
