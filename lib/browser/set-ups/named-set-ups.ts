import { type CheckSetUp, isSameName } from "../../domain/goals/check-set-up";
import { limits } from "../../domain/goals/limits";
import { readStep } from "../grammar/read-steps";
import { splitSteps } from "../grammar/split-steps";
import type { PlainStep } from "../verbs";
import { accountsCalled } from "./find-account";

/** The steps that are understood. A set-up may be longer than a check. */
export function stepsIn(lines: string[]): PlainStep[] {
  return splitSteps(lines)
    .slice(0, limits.setUpSteps)
    .map(readStep)
    .flatMap((read) => (read.ok ? [read.step] : []));
}

export function setUpCalled(name: string, known: CheckSetUp[]): CheckSetUp | undefined {
  return known.find((setUp) => isSameName(setUp.name, name));
}

/** The set-ups that make an account of that name. */
export function makersOf(name: string, known: CheckSetUp[]): CheckSetUp[] {
  const accounts = known.flatMap((maker) => (maker.accounts ?? []).map((account) => ({ ...account, maker })));
  return [...new Set(accountsCalled(name, accounts).map(({ maker }) => maker))];
}

/** The names after `Start with`, known or not, each once. */
export function setUpNamesIn(lines: string[]): string[] {
  const names = stepsIn(lines).flatMap((step) => (step.verb === "start-with" ? [step.name] : []));
  return names.filter((name, at) => names.findIndex((other) => isSameName(name, other)) === at);
}

/** All that these lines need, with those that make an account which they sign in as. Each follows those that it needs. */
export function setUpsNamedIn(lines: string[], known: CheckSetUp[]): CheckSetUp[] {
  const [entered, needed] = [new Set<CheckSetUp>(), new Set<CheckSetUp>()];
  const follow = (typed: string[], depth: number): void => {
    for (const step of stepsIn(typed)) {
      const setUp = setUpFor(step, known, entered);
      if (!setUp || entered.has(setUp)) continue;
      entered.add(setUp);
      if (depth <= limits.setUpDepth) follow(setUp.steps, depth + 1);
      needed.add(setUp);
    }
  };
  follow(lines, 1);
  return [...needed];
}

/** The set-up that a step has to run, when those in `begun` have been. */
export function setUpFor(step: PlainStep, known: CheckSetUp[], begun: Set<CheckSetUp>): CheckSetUp | undefined {
  if (step.verb === "start-with") return setUpCalled(step.name, known);
  const makers = step.verb === "sign-in-as" ? makersOf(step.name, known) : [];
  return makers.some((maker) => begun.has(maker)) ? undefined : makers[0];
}
