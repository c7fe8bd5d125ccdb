import { limits } from "../../domain/goals/limits";
import { type Failure, fail } from "../../domain/problem";

export const pathTooLong = tooLong("The path", limits.pathCharacters);

export function tooLong(what: string, most: number): Failure {
  return fail(`${what} is longer than ${most.toLocaleString("en")} characters.`, "Make it shorter and try again.");
}
