import { limits } from "../../domain/goals/limits";
import type { Screen } from "../../domain/picture";
import { isCheck, type PlainStep } from "../verbs";
import { hasOpenQuote } from "../verbs/phrases/quotes";
import { guessLines } from "./guess-lines";
import { readAction } from "./read-action";
import { bareLine, splitSteps } from "./split-steps";
import type { StepFault } from "./step-fault";
import { writeStep } from "./write-step";

export type ReadStep = { ok: true; step: PlainStep } | ({ ok: false } & Omit<StepFault, "step">);

/** `lines` has one entry for each step, understood or not, and is what a fault's number counts. */
export type ReadSteps = { lines: string[]; steps: PlainStep[]; faults: StepFault[] };

const screenWords = "on\\s+(?:(?:a|the|my)\\s+)?(?:(phone|mobile(?:\\s+phone)?)|computer|desktop)";
const screenFirst = new RegExp(`^${screenWords}(?:$|\\s*[,:]\\s*|\\s+)`, "i");
const screenLast = /[\s,]\(?on\s+a\s+(?:(phone|mobile(?:\s+phone)?)|computer|desktop)\)?$/i;

/** `mustCheck` is false for steps that only lead up to a check, such as those that sign in. */
export function readSteps(typed: string[], { mustCheck = true } = {}): ReadSteps {
  const lines = splitSteps(typed);
  const read = lines.slice(0, limits.steps).map(readStep);
  const steps = read.flatMap((each) => (each.ok ? [each.step] : []));
  const faults = read.flatMap((each, index): StepFault[] =>
    each.ok ? [] : [{ step: index + 1, sentence: each.sentence, suggestion: each.suggestion }],
  );
  if (lines.length > limits.steps) {
    const sentence = `There are too many steps. The most is ${limits.steps}.`;
    faults.push({ step: limits.steps + 1, sentence, suggestion: null });
  } else if (mustCheck && faults.length === 0 && !steps.some(isCheck)) {
    const sentence = "These steps do not check anything yet. Add one that starts with See or Do not see.";
    faults.push({ step: Math.max(1, lines.length), sentence, suggestion: null });
  }
  return { lines, steps, faults };
}

export function readStep(line: string): ReadStep {
  if (line.trim().length > limits.stepCharacters) {
    const sentence = `This step is too long. Keep it to ${limits.stepCharacters} letters.`;
    return { ok: false, sentence, suggestion: null };
  }
  const { words, screen } = takeScreen(bareLine(line));
  if (words === "" && screen) return { ok: true, step: { verb: "use-screen", screen } };
  const read = readAction(words);
  if (read.ok) return { ok: true, step: { ...read.data, screen } };
  const [meant] = guessLines(words)
    .map(readAction)
    .flatMap((guess) => (guess.ok ? [guess.data] : []));
  return { ok: false, sentence: read.sentence, suggestion: meant ? writeStep({ ...meant, screen }) : null };
}

function takeScreen(line: string): { words: string; screen: Screen | null } {
  const last = screenLast.exec(line);
  const found = screenFirst.exec(line) ?? (last && !hasOpenQuote(line.slice(0, last.index)) ? last : null);
  if (!found) return { words: line, screen: null };
  const words = line.slice(0, found.index) + line.slice(found.index + found[0].length);
  return { words: bareLine(words), screen: found[1] ? "phone" : "desktop" };
}
