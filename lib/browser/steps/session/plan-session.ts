import type { StepFault } from "../../grammar/step-fault";
import { writeStep } from "../../grammar/write-step";
import { setUpsNamedIn, stepsIn } from "../../set-ups/named-set-ups";
import { setUpFaults } from "../../set-ups/set-up-faults";
import { needsAccount, type PlainStep } from "../../verbs";
import type { Visit } from "../../visit";
import type { StepsOptions } from "../run-steps";
import { noAccount } from "../sign-in/sign-in";
import { firstScreen } from "../walk-steps";
import type { SessionOrder } from "./open-session";
import { whyNoAccount } from "./sign-in-as";

/** All that the steps will need, and the first thing that they ask for and cannot have. */
export function planSession(
  visit: Visit,
  steps: PlainStep[],
  { account = null, accounts = [], setUps = [], files = [] }: StepsOptions,
): { order: SessionOrder; fault: StepFault | undefined } {
  const lines = steps.map(writeStep);
  const reached = steps.map((step, at) => {
    const needed = setUpsNamedIn(lines.slice(at, at + 1), setUps);
    return [step, ...needed.flatMap((setUp) => stepsIn(setUp.steps))];
  });
  const whyNot = (step: PlainStep): string | null => {
    if (step.verb === "sign-in-as") return whyNoAccount(step.name, accounts, setUps);
    return !account && needsAccount(step) ? noAccount : null;
  };
  const unmet = reached.flatMap((all, at) =>
    all.flatMap((step) => whyNot(step) ?? []).map((sentence) => ({ step: at + 1, sentence, suggestion: null })),
  );
  // The test account's comes last, so that it is the one that a picture blots out before anyone signs in.
  const everyone = [...setUps.flatMap((setUp) => setUp.accounts ?? []), ...accounts, ...(account ? [account] : [])];
  const passwords = everyone.map(({ password }) => password);
  const offsetMs = reached.flat().some(({ verb }) => verb === "set-clock") ? 0 : null;
  return {
    order: { visit, account, accounts, setUps, files, passwords, offsetMs, screen: firstScreen(steps) },
    fault: setUpFaults(lines, setUps)[0] ?? unmet[0],
  };
}
