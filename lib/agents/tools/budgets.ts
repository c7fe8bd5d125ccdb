import { type Budget, budgets } from "../../domain/goals/supervision";
import { isAmong } from "../../domain/goals/task";
import { gitList, withoutIgnored } from "../../git/git";
import type { Allowance, Bench } from "./tool";

/** A task that names no files still has its own to write. */
const filesWhenNoneNamed = 15;

const used: Record<Budget, string> = {
  commands: "commands",
  files: "files beyond those that the task names",
  outside: "calls to the outside",
  corrections: "corrections",
};

export function newAllowance(named: string[], changedEarlier: string[]): Allowance {
  const mostFiles = named.length > 0 ? budgets.files : filesWhenNoneNamed;
  return { commands: 0, outside: 0, files: new Set(), mostFiles, free: [...named, ...changedEarlier] };
}

/** Counts one. When there is none left, it ends the turn and gives what to tell the builder. */
export function spend(bench: Bench, budget: "commands" | "outside"): string | undefined {
  const { allowance } = bench;
  return allowance && ++allowance[budget] > budgets[budget] ? runOut(bench, budget) : undefined;
}

export function spendFiles(bench: Bench, files: string[]): string | undefined {
  const { allowance } = bench;
  if (!allowance) return undefined;
  for (const file of files) if (!isAmong(file, allowance.free)) allowance.files.add(file);
  return allowance.files.size > allowance.mostFiles ? runOut(bench, "files") : undefined;
}

/** A command can change any file, so those are counted once it has run. */
export async function countingFiles<Value>(bench: Bench, run: () => Promise<Value>): Promise<Value> {
  if (!bench.allowance) return run();
  const listChanged = (): Promise<string[]> =>
    gitList(bench.checkout.folder, ["ls-files", "-z", "--modified", "--others", ...withoutIgnored]);
  const before = new Set(await listChanged());
  const value = await run();
  spendFiles(
    bench,
    (await listChanged()).filter((file) => !before.has(file)),
  );
  return value;
}

export function runOut({ turn }: Bench, budget: Budget): string {
  turn.spent = budget;
  return `Not done: this try has used all its ${used[budget]}. Your turn ends here, and the work is judged as it stands.`;
}
