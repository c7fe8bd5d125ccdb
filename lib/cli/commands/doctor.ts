import { parseArgs } from "node:util";
import type { Requirement } from "../../domain/computer";
import { type BuilderStatus, builderStatus } from "../../owner/settings/builder-status";
import { homeFolder } from "../../store/paths";
import { builderName } from "../../wording/goals/spend";
import { inspectComputer } from "../../worker/jobs/inspect-computer";
import { exitCodes, print, printJson } from "../output";

/** `wheelhouse doctor`: what this computer has and lacks. It is ready when nothing essential is missing. */
export async function doctor(args: string[]): Promise<number> {
  const { values } = parseArgs({ args, options: { json: { type: "boolean" } } });
  const requirements = await inspectComputer();
  const ready = requirements.every(({ present, essential }) => present || !essential);
  const dataOpens = requirements.some(({ id, present }) => id === "home" && present);
  const status = dataOpens ? await builderStatus() : { connected: null, unready: null };

  if (values.json) printJson({ ready, home: homeFolder(), requirements, builder: status.connected });
  else print(describe(ready, requirements, status));
  return ready ? exitCodes.good : exitCodes.notGood;
}

function describe(ready: boolean, requirements: Requirement[], { connected: builder, unready }: BuilderStatus): string {
  const none = unready
    ? `${unready.problem.cause} ${unready.problem.next}`
    : "None is connected. Connect one in Settings; the practice project needs none.";
  const failuresFirst = requirements.toSorted((a, b) => Number(a.present) - Number(b.present));
  return [
    ready ? "This computer is ready for Wheelhouse." : "This computer is not ready for Wheelhouse yet.",
    "",
    ...failuresFirst.flatMap(describeRequirement),
    builder ? row("ok", `Builder: ${builderName(builder)} is connected.`) : row("optional", `Builder: ${none}`),
  ].join("\n");
}

function describeRequirement({ title, present, essential, sentence, fix, details }: Requirement): string[] {
  if (present) return [row("ok", `${title}: ${sentence}`)];
  const advice = [fix?.sentence, fix?.command && `  ${fix.command}`, details && `Details: ${details}`];
  return [
    row(essential ? "MISSING" : "optional", `${title}: ${sentence}`),
    ...advice.flatMap((line) => (line ? [row("", line)] : [])),
  ];
}

function row(status: string, text: string): string {
  return `  ${status.padEnd(10)}${text}`;
}
