import { act } from "../approvals/act";
import type { AuditPayload } from "../model/audit";
import { actions } from "../policy/action-table";
import { resolveInside } from "../workspace/inside";
import type { Bench } from "./tool";

/** A builder's action, classified and audited. What is not allowed comes back as text for it to read. */
export async function throughDoor(
  { projectId, goalId, role }: Bench,
  actionId: number,
  payload: AuditPayload,
  perform: () => Promise<string>,
): Promise<string> {
  const acted = await act({ projectId, goalId, actor: role, actionId, payload }, perform);
  if (acted.status === "done") return acted.value;
  return `Refused: ${acted.status === "refused" ? acted.reason : "the owner has not allowed this."}`;
}

/** Runs `use` on the real, relative path. One that leads out of the working copy is refused, and recorded. */
export async function withPath(bench: Bench, given: string, use: (file: string) => Promise<string>): Promise<string> {
  const file = await resolveInside(bench.enclosure.folder, given);
  if (file !== null) return use(file);
  const refusal = await throughDoor(bench, actions.readSecrets.id, { path: given }, async () => "");
  return `${refusal} Use a path relative to the project's top folder, and not inside .git.`;
}
