import { loadPolicy } from "../../../policy/approvals/load-policy";
import { exceptionSentences } from "../../../policy/in-force/exceptions";
import { type InForce, wordsInForce } from "../../../policy/in-force/in-force";
import type { Policy } from "../../../policy/policy";
import { projectNames } from "../../../store/projects/projects";

export type Exception = { sentence: string; href: string };

/** The same policy that `act()` loads. With null, that of a project with no rules of its own. */
export function policyOf(projectId: string | null): Promise<Policy> {
  return loadPolicy({ projectId, goalId: null });
}

export async function viewInForce(projectId: string | null): Promise<InForce> {
  return wordsInForce(await policyOf(projectId));
}

/** Of one project, or with null of all. */
export async function viewExceptions(projectId: string | null): Promise<Exception[]> {
  const exceptions: Exception[] = [];
  if (projectId === null && (await policyOf(null)).overrides.owner.length === 0) return exceptions;
  for (const [id, name] of await projectNames()) {
    if (projectId !== null && id !== projectId) continue;
    const href = `/projects/${id}/rules`;
    exceptions.push(...exceptionSentences(name, await policyOf(id)).map((sentence) => ({ sentence, href })));
  }
  return exceptions;
}
