import { isGap, isMinor } from "../../domain/gates/verdict";
import type { Goal } from "../../domain/goals/goal";
import { findGate } from "../../gates/gates";
import { transact } from "../../store/database/database";
import { getProject, updateProject } from "../../store/projects/projects";
import { addTodos } from "../../store/projects/todos";
import { makePromises } from "../proof/promises";

/** What accepted work leaves to its project: promises, lesser findings to do, and the architect's layers. Safe to repeat. */
export async function handDown(goal: Goal): Promise<void> {
  const { id, projectId, finalCheck, layers } = goal;
  const todos = (finalCheck?.verdicts ?? [])
    .filter((verdict) => findGate(verdict.id)?.leavesTodos)
    .flatMap(({ id: gate, status, findings, fix }) =>
      findings
        .filter((finding) => isMinor(finding) && !isGap({ status }, finding))
        .map((finding) => ({ gate, finding: { fix, ...finding } })),
    );
  await transact(async () => {
    await makePromises(goal);
    await addTodos(projectId, id, todos);
    if (layers.length === 0) return;
    const { gateSettings } = await getProject(projectId);
    const all = new Map([...gateSettings.layers, ...layers].map((layer) => [JSON.stringify(layer), layer]));
    await updateProject(projectId, { gateSettings: { ...gateSettings, layers: [...all.values()] } });
  });
}
