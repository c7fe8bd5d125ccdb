import { limits } from "../../../domain/goals/limits";
import { type Failure, fail, ok, type Result } from "../../../domain/problem";
import { findKeys } from "../../../domain/secrets/find-keys";
import { count, quoted } from "../../../wording/count";
import { readRow } from "../../../wording/typed/parse-criteria";
import { tooLong } from "../../../wording/typed/too-long";

export function checkGoalText(typed: string): Result<string> {
  const text = typed.replace(/\r\n?/g, "\n").trim();
  if (text === "") return fail("The goal is empty.", "Say in a sentence or two what you want your app to do.");
  return text.length > limits.goalCharacters ? tooLong("The goal", limits.goalCharacters) : ok(text);
}

/** For words typed in the dashboard. They go to the builder as they are, and so to the company that runs it. */
export function refuseKey(text: string): Failure | null {
  if (!findKeys(text).some(({ certainty }) => certainty === "certain")) return null;
  return fail(
    "This has a secret key in it. The company that runs the builder would see it, so we have not saved or sent it.",
    "Take the key out. If your app needs one, put a test key under “Test settings” in the project’s settings.",
  );
}

export function checkProjectName(typed: string): Result<string> {
  const name = typed.replace(/\s+/g, " ").trim();
  if (name === "") return fail("The project has no name.", "Give it a short name, such as the name of your business.");
  return name.length > limits.nameCharacters ? tooLong("The name", limits.nameCharacters) : ok(name);
}

/** Null for an empty box. */
export function checkCommand(typed: string): Result<string | null> {
  // A command pasted from a guide often brings its prompt along.
  const command = typed.trim().replace(/^\$\s+/, "");
  return command.length > limits.commandCharacters
    ? tooLong("A command", limits.commandCharacters)
    : ok(command || null);
}

/** Takes criteria as typed or pasted. Having none is allowed here: that is refused at the start. */
export function checkCriteria(typed: string[], read: (entry: string) => string[] = readRow): Result<string[]> {
  if (typed.join("\n").length > limits.listCharacters) return tooLong("The list", limits.listCharacters);
  return checkCriteriaLimits([...new Set(typed.flatMap((entry) => read(entry)))]);
}

export function tooManyCriteria(amount: number): Failure {
  return fail(
    `A goal can have up to ${count(limits.criteria, "thing")} to prove, and this has ${amount}.`,
    "Split it into two goals.",
  );
}

export function checkCriteriaLimits(criteria: string[]): Result<string[]> {
  if (criteria.length > limits.criteria) return tooManyCriteria(criteria.length);
  const long = criteria.find((text) => text.length > limits.criterionCharacters);
  return long ? tooLong(quoted(long, 40), limits.criterionCharacters) : ok(criteria);
}

export const noCriteria = fail(
  "There is nothing to prove yet, so we could not tell when the work is done.",
  "Add at least one thing that must be true at the end.",
  { remedy: "criteria" },
);
