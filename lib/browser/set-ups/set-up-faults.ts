import type { CheckSetUp } from "../../domain/goals/check-set-up";
import { limits } from "../../domain/goals/limits";
import { quoted } from "../../wording/count";
import { readStep } from "../grammar/read-steps";
import { splitSteps } from "../grammar/split-steps";
import type { StepFault } from "../grammar/step-fault";
import { writeStep } from "../grammar/write-step";
import type { PlainStep } from "../verbs";
import { nearest } from "../verbs/phrases/nearest";
import { setUpFor } from "./named-set-ups";

type Trail = { known: CheckSetUp[]; begun: Set<CheckSetUp>; finished: Set<CheckSetUp>; steps: number };

/** What is wrong with the set-ups that these lines need, by the number of the line that needs each. */
export function setUpFaults(lines: string[], known: CheckSetUp[]): StepFault[] {
  const trail: Trail = { known, begun: new Set(), finished: new Set(), steps: 0 };
  return splitSteps(lines)
    .slice(0, limits.setUpSteps)
    .map(readStep)
    .flatMap((read, index) => {
      const sentence = read.ok && faultOfStep(read.step, [], trail);
      return sentence ? [{ step: index + 1, sentence, suggestion: meantLine(read.step, known) }] : [];
    });
}

/** `within` are the set-ups that led to the step, the outermost first. */
function faultOfStep(step: PlainStep, within: CheckSetUp[], trail: Trail): string | null {
  const setUp = setUpFor(step, trail.known, trail.begun);
  if (!setUp) return step.verb === "start-with" ? unknown(step.name, within.at(-1), trail.known) : null;
  if (within.includes(setUp)) {
    const between = within.slice(within.indexOf(setUp) + 1).map(({ name }) => quoted(name));
    const way = between.length > 0 ? `, by way of ${between.join(" and ")}` : "";
    return `The set-up ${quoted(setUp.name)} starts with itself${way}.`;
  }
  if (trail.finished.has(setUp)) return null;
  if (within.length >= limits.setUpDepth)
    return `Too many set-ups lie one inside the next, down to ${quoted(setUp.name)}. The most is ${limits.setUpDepth}.`;
  trail.begun.add(setUp);
  const fault = faultOfSetUp(setUp, [...within, setUp], trail);
  if (!fault) trail.finished.add(setUp);
  return fault;
}

function faultOfSetUp({ name, steps, sql = "", accounts = [] }: CheckSetUp, within: CheckSetUp[], trail: Trail) {
  const [lines, it] = [splitSteps(steps), `set-up ${quoted(name)}`];
  if (lines.length === 0 && sql.trim() === "" && accounts.length === 0) return `The ${it} is empty.`;
  if (lines.length > limits.setUpSteps) return `The ${it} has too many steps. The most is ${limits.setUpSteps}.`;
  if (sql.length > limits.setUpSqlCharacters) return `The ${it} has too much sample data.`;
  trail.steps += lines.length;
  if (trail.steps > limits.allSetUpSteps)
    return `With the ${it}, the set-ups have too many steps. The most is ${limits.allSetUpSteps} in all.`;
  for (const [index, read] of lines.map(readStep).entries()) {
    const fault: string | null = read.ok
      ? faultOfStep(read.step, within, trail)
      : `Step ${index + 1} of the ${it} is not clear. ${read.sentence}${read.suggestion ? ` Try this: ${read.suggestion}.` : ""}`;
    if (fault) return fault;
  }
  return null;
}

function unknown(name: string, asker: CheckSetUp | undefined, known: CheckSetUp[]): string {
  const lack = asker
    ? `The set-up ${quoted(asker.name)} starts with ${quoted(name)}, and there is no such set-up.`
    : `There is no set-up called ${quoted(name)}.`;
  const names = known.slice(0, 10).map((setUp) => quoted(setUp.name));
  return names.length > 0 ? `${lack} We have ${names.join(", ")}.` : lack;
}

function meantLine(step: PlainStep, known: CheckSetUp[]): string | null {
  if (step.verb !== "start-with" || setUpFor(step, known, new Set())) return null;
  const names = known.map(({ name }) => name);
  const name = nearest(step.name, names);
  return name && writeStep({ ...step, name });
}
