import { actions } from "../../domain/actions/action-table";
import type { Proposal } from "../../domain/goals/proposal";
import { type Acted, type Action, act, wouldAsk } from "../../policy/approvals/act";
import { askingToChange } from "../../policy/approvals/file-approvals";
import type { ActionRequest } from "../../policy/policy";
import type { ToolContext, ToolReply } from "./tool";

type BuilderAction = Omit<Action, "projectId" | "goalId" | "actor">;

export function actionOn({ projectId, goalId, actor, call }: ToolContext, action: BuilderAction): Action {
  return { ...action, projectId, goalId, actor, asking: action.asking && { ...action.asking, call } };
}

/** A builder's action, classified and audited. What is not allowed comes back as text for it to read. */
export async function ifAllowed<Value>(
  context: ToolContext,
  action: BuilderAction,
  perform: (approval: Proposal | null) => Promise<Value>,
): Promise<Value | string> {
  if (context.isAhead && (await wouldAsk(actionOn(context, action)))) return putOff(context);
  const acted = await act(actionOn(context, action), perform);
  return acted.status === "done" ? acted.value : tellBuilder(context, acted);
}

/** Changing one file, for which an approval lasts as long as the task. */
export function changeIfAllowed<Value>(
  context: ToolContext,
  request: Omit<ActionRequest, "actor"> & { path: string },
  { deleted }: { deleted: boolean },
  perform: () => Promise<Value>,
): Promise<Value | string> {
  const { path, actionId } = request;
  const asking = askingToChange({ task: context.task, path, actionId });
  return ifAllowed(context, { ...request, payload: { path, deleted }, asking }, perform);
}

/** A Reserved call ends the turn. The answer reaches the next one. */
export function tellBuilder({ turn }: ToolContext, acted: Exclude<Acted<unknown>, { status: "done" }>): string {
  if (acted.status === "refused") return `Refused: ${acted.reason}`;
  if (acted.status === "waiting") {
    turn.waiting = true;
    return "The owner is being asked. Your turn ends here, and your edits so far are kept.";
  }
  const { id, reason } = acted.proposal;
  turn.declinedProposal = id;
  return `Refused: the owner said no to this${reason ? `: ${JSON.stringify(reason)}` : "."} Do the task without it, and do not look for a way round.`;
}

export function putOff({ turn }: ToolContext): string {
  turn.waiting = true;
  return "That must wait until the tasks before this one are done. Your turn ends here, and your edits so far are kept.";
}

/** Runs `use` on the real, relative path. One that leads out of the working copy is refused, and recorded. */
export async function withPath(
  context: ToolContext,
  given: string,
  use: (file: string) => Promise<ToolReply>,
): Promise<ToolReply> {
  const file = await context.checkout.files.resolve(given);
  if (file !== null) return use(file);
  const refusal = await ifAllowed(
    context,
    { actionId: actions.readSecrets.id, payload: { path: given } },
    async () => "",
  );
  return `${refusal} Use a path relative to the project's top folder, and not inside .git.`;
}
