import { type Budget, budgets } from "../../domain/goals/supervision";
import { isAmong } from "../../domain/goals/task";
import type { Allowance, ToolContext } from "./tool";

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
export function spend(context: ToolContext, budget: "commands" | "outside"): string | undefined {
  const { allowance } = context;
  return allowance && ++allowance[budget] > budgets[budget] ? runOut(context, budget) : undefined;
}

export function spendFiles(context: ToolContext, files: string[]): string | undefined {
  const { allowance } = context;
  if (!allowance) return undefined;
  for (const file of files) if (!isAmong(file, allowance.free)) allowance.files.add(file);
  return allowance.files.size > allowance.mostFiles ? runOut(context, "files") : undefined;
}

/** A command can change any file, so those are counted once it has run. */
export async function countingFiles<Value>(context: ToolContext, run: () => Promise<Value>): Promise<Value> {
  if (!context.allowance) return run();
  const listChanged = async (): Promise<string[]> =>
    (await context.checkout.files.listEdited()).map(({ path }) => path);
  const before = new Set(await listChanged());
  const value = await run();
  spendFiles(
    context,
    (await listChanged()).filter((file) => !before.has(file)),
  );
  return value;
}

export function runOut({ turn }: ToolContext, budget: Budget): string {
  turn.spent = budget;
  return `Not done: this try has used all its ${used[budget]}. Your turn ends here, and the work is judged as it stands.`;
}
