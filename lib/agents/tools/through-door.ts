import { actions } from "../../domain/actions/action-table";
import type { Proposal } from "../../domain/goals/proposal";
import { resolveInside } from "../../git/copies/inside";
import { type Acted, type Action, act, wouldAsk } from "../../policy/approvals/act";
import { askingToChange } from "../../policy/approvals/file-approvals";
import type { ActionRequest } from "../../policy/policy";
import type { Bench, Reply } from "./tool";

type BuilderAction = Omit<Action, "projectId" | "goalId" | "actor">;

export function actionOn({ projectId, goalId, actor, call }: Bench, action: BuilderAction): Action {
  return { ...action, projectId, goalId, actor, asking: action.asking && { ...action.asking, call } };
}

/** A builder's action, classified and audited. What is not allowed comes back as text for it to read. */
export async function throughDoor<Value>(
  bench: Bench,
  action: BuilderAction,
  perform: (approval: Proposal | null) => Promise<Value>,
): Promise<Value | string> {
  if (bench.isAhead && (await wouldAsk(actionOn(bench, action)))) return putOff(bench);
  const acted = await act(actionOn(bench, action), perform);
  return acted.status === "done" ? acted.value : tellBuilder(bench, acted);
}

/** Changing one file, for which an approval lasts as long as the task. */
export function changeThroughDoor<Value>(
  bench: Bench,
  request: Omit<ActionRequest, "actor"> & { path: string },
  { deleted }: { deleted: boolean },
  perform: () => Promise<Value>,
): Promise<Value | string> {
  const { path, actionId } = request;
  const asking = askingToChange({ task: bench.task, path, actionId });
  return throughDoor(bench, { ...request, payload: { path, deleted }, asking }, perform);
}

/** A Reserved call ends the turn. The answer reaches the next one. */
export function tellBuilder({ turn }: Bench, acted: Exclude<Acted<unknown>, { status: "done" }>): string {
  if (acted.status === "refused") return `Refused: ${acted.reason}`;
  if (acted.status === "waiting") {
    turn.waiting = true;
    return "The owner is being asked. Your turn ends here, and your edits so far are kept.";
  }
  const { id, reason } = acted.proposal;
  turn.declinedProposal = id;
  return `Refused: the owner said no to this${reason ? `: ${JSON.stringify(reason)}` : "."} Do the task without it, and do not look for a way round.`;
}

export function putOff({ turn }: Bench): string {
  turn.waiting = true;
  return "That must wait until the tasks before this one are done. Your turn ends here, and your edits so far are kept.";
}

/** Runs `use` on the real, relative path. One that leads out of the working copy is refused, and recorded. */
export async function withPath(bench: Bench, given: string, use: (file: string) => Promise<Reply>): Promise<Reply> {
  const file = await resolveInside(bench.checkout.folder, given);
  if (file !== null) return use(file);
  const refusal = await throughDoor(
    bench,
    { actionId: actions.readSecrets.id, payload: { path: given } },
    async () => "",
  );
  return `${refusal} Use a path relative to the project's top folder, and not inside .git.`;
}
