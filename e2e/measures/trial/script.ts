import { finish, type Script, write } from "../../support/mock-model";
import { checks } from "../../support/shop";
import { moduleFile, type TrialGoal } from "./trial-goal";

/** The same tries in both arms. Its reviewer never objects, so whatever Wheelhouse catches, a machine caught. */
export function scriptFor({ goal, criteria, tries }: TrialGoal): Script {
  let made = 0;
  return {
    tester: checks(Object.fromEntries(Object.values(criteria).map((assertions, index) => [index + 1, assertions]))),
    plan: [finish({ tasks: [{ title: goal.split(". ")[0], files: [moduleFile] }] })],
    approach: [finish({ summary: "Start again." })],
    implementer: () => {
      const next = tries[Math.min(made++, tries.length - 1)];
      return typeof next === "string" ? [write(moduleFile, next), finish()] : next;
    },
  };
}
