import { ok, type Result } from "../../domain/problem";
import type { CommandResult } from "../../domain/projects/command-result";
import type { CheckCommandName } from "../../domain/projects/commands";
import type { Judgement } from "../gate";
import type { GateSubject } from "../subject";
import { type CommandWording, judgeAlone } from "./judge-command";

/** One of the project's commands on both versions. Null when the commands are not to be run. */
export type CommandRuns = {
  before: CommandResult | undefined;
  after: CommandResult | undefined;
  isCheckUp: boolean;
} | null;

export function gatherCommand(name: CheckCommandName): (subject: GateSubject) => Promise<Result<CommandRuns>> {
  return async ({ commands, change }) => {
    const results = await commands();
    if (!results) return ok(null);
    if (!results.ok) return results;
    const { before, after } = results.value;
    return ok({ before: before[name], after: after[name], isCheckUp: change.before === null });
  };
}

type Compare = (
  before: CommandResult | undefined,
  after: CommandResult | undefined,
  wording: CommandWording,
) => Judgement;

export function judgeRuns(runs: CommandRuns, wording: CommandWording, compare: Compare): Judgement {
  if (!runs) return { status: "not-applicable", headline: "We did not run your app's own checks.", findings: [] };
  const { before, after, isCheckUp } = runs;
  return isCheckUp && after?.outcome === "failed" ? judgeAlone(after, wording) : compare(before, after, wording);
}
