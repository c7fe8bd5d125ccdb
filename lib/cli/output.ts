import type { Problem } from "../domain/problem";

export const exitCodes = { good: 0, notGood: 1, badInput: 2, waitingForOwner: 3 } as const;

/** Reports input that cannot be used, and gives the exit code for it. */
export function refuse(problem: Problem, json: boolean): number {
  printProblem(problem, json);
  return exitCodes.badInput;
}

/** Reports a failure that is not the input's fault, and gives the exit code for it. */
export function giveUp(problem: Problem, json: boolean): number {
  printProblem(problem, json);
  return exitCodes.notGood;
}

export function printProblem({ cause, next, details }: Problem, json: boolean): void {
  if (json) printJson({ error: { cause, next, details } });
  else process.stderr.write(`${cause} ${next}\n${details ? `\nDetails: ${details}\n` : ""}`);
}

/** With `--json`, a command calls this once and writes nothing else to standard output. */
export function printJson(value: object): void {
  print(JSON.stringify(value, null, 2));
}

export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}
