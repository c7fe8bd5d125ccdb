import { isDeepStrictEqual } from "node:util";
import { findRule, isStricter } from "../../domain/actions/action-table";
import type { Problem } from "../../domain/problem";
import { lastGoodOverrides, setLastGoodOverrides } from "../../store/goals/policy-facts";
import { setting } from "../classify";
import type { Override, Policy } from "../policy";
import { cameFromElsewhere } from "./came-from-elsewhere";
import { overrideFileOf, readOverrideFile } from "./override-file";

/** Where each file's last good contents are kept. */
export type Memory = {
  recall: (file: string) => Promise<Override[]>;
  remember: (file: string, overrides: Override[]) => Promise<void>;
};

const databaseMemory: Memory = { recall: lastGoodOverrides, remember: setLastGoodOverrides };

export type LoadedOverrides = { overrides: Policy["overrides"]; problems: Problem[] };

/** Both layers. `projectFolder` is the owner's folder, never a working copy, which the builder can write. */
export async function loadOverrides(projectFolder: string | null, memory = databaseMemory): Promise<LoadedOverrides> {
  const owner = await loadLayer(overrideFileOf(null), [], memory);
  const project =
    projectFolder === null ? null : await loadLayer(overrideFileOf(projectFolder), owner.overrides, memory);
  const tracked = projectFolder !== null && project?.overrides.length !== 0 && (await cameFromElsewhere(projectFolder));
  return {
    overrides: { owner: owner.overrides, project: project?.overrides ?? [], projectMayLoosen: !tracked },
    problems: [owner.problem, project?.problem].filter((problem) => !!problem),
  };
}

type Layer = { overrides: Override[]; problem: Problem | null };

async function loadLayer(file: string, beneath: Override[], memory: Memory): Promise<Layer> {
  const { overrides, problem } = await readOverrideFile(file);
  const remembered = await memory.recall(file);
  if (problem) return { overrides: restrictionsIn([...remembered, ...overrides], beneath), problem };
  if (!isDeepStrictEqual(remembered, overrides)) await memory.remember(file, overrides);
  return { overrides, problem };
}

/** Only the entries that are stricter than what would hold without them. */
function restrictionsIn(entries: Override[], beneath: Override[]): Override[] {
  const kept: Override[] = [];
  for (const entry of entries) {
    const without = setting([...beneath, ...kept], entry.actionId) ?? findRule(entry.actionId)?.class ?? "R";
    if (isStricter(entry.class, without)) kept.push(entry);
  }
  return kept;
}
