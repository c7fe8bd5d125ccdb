import {
  accountWords,
  type PagePlace,
  type PlainStep,
  type StepAction,
  type TargetReading,
} from "../../domain/projects/plain-step";
import { capitalised } from "../../wording/count";

const ordinals = ["first", "second", "third", "fourth", "fifth"];
const screenWords = { phone: "on a phone", desktop: "on a computer" };

/** The tidy form of a step. Reading it gives the same step back. */
export function writeStep(step: PlainStep): string {
  const parts = [writeAction(step), step.screen && screenWords[step.screen]];
  return capitalised(parts.filter(Boolean).join(" "));
}

export function writeReading({ name, kind, nth, places }: TargetReading): string {
  const ordinal = nth && (ordinals[nth - 1] ?? "last");
  return [(kind || nth) && "the", ordinal, inQuotes(name), kind, ...places.map(writePlace)].filter(Boolean).join(" ");
}

function writePlace({ name, row }: PagePlace): string {
  return row ? `in the row for ${inQuotes(name)}` : `in the ${/^[\p{L}\p{N}]+$/u.test(name) ? name : inQuotes(name)}`;
}

function writeAction(step: StepAction): string {
  switch (step.verb) {
    case "open":
      return step.path === "/" ? "Open the home page" : `Open ${step.path}`;
    case "open-link":
      return `Open ${step.target.words}`;
    case "type":
      return `Type ${inQuotes(step.text)} into ${step.target.words}`;
    case "choose":
      return `Choose ${inQuotes(step.text)} from ${step.target.words}`;
    case "press":
      return `Press ${step.key.replace(/Arrow/, "").replace(/Page/, "Page ")}`;
    case "sign-in":
      return "Sign in";
    case "use-screen":
      return "";
    default:
      return `${step.verb.replaceAll("-", " ")} ${step.target.words}`;
  }
}

function inQuotes(text: string): string {
  return text === accountWords.username || text === accountWords.password ? text : `"${text}"`;
}
