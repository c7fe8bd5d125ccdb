import { parseArgs } from "node:util";
import type { Result } from "../../domain/problem";
import { approveProposal, declineProposal } from "../../owner/goals/decisions/answer-proposal";
import { keepLive, rollBack } from "../../owner/live/publish";
import { findRelease } from "../../store/live/releases";
import { exitCodes, print, printJson, refuse } from "../output";

const json = { type: "boolean", default: false } as const;

/** `wheelhouse approve ID [--choice TEXT]` */
export function approve(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    options: { json, choice: { type: "string" } },
    allowPositionals: true,
  });
  return answer("approved", positionals, values.json, (id) => approveProposal(id, values.choice));
}

/** `wheelhouse decline ID [--reason TEXT]` */
export function decline(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    options: { json, reason: { type: "string" } },
    allowPositionals: true,
  });
  return answer("declined", positionals, values.json, (id) => declineProposal(id, values.reason));
}

/** Only records the answer. A running dashboard carries it out, and so does `wheelhouse run`. */
async function answer(
  state: "approved" | "declined",
  ids: string[],
  asJson: boolean,
  give: (id: string) => Promise<Result>,
): Promise<number> {
  const id = ids[0]?.trim().toLowerCase();
  if (!id || ids.length > 1)
    return refuse({ cause: "This command takes the id of one proposal.", next: "wheelhouse run prints it." }, asJson);
  const isRelease = (await findRelease(id))?.state === "asking";
  const given = await (isRelease ? (state === "approved" ? rollBack : keepLive) : give)(id);
  if (!given.ok) return refuse(given.problem, asJson);
  if (asJson) printJson({ id, state });
  else if (isRelease && state === "declined") print("The release stays live.");
  else
    print(
      `You ${state} it. Run the ${isRelease ? "release" : "goal"} again to carry on, unless the dashboard is open.`,
    );
  return exitCodes.good;
}
