import { findGoalFacts, findProjectFacts, type ProjectFacts } from "../../store/goals/policy-facts";
import { goalCopy } from "../../store/home/copy-folders";
import { homeFolder } from "../../store/paths";
import { defaultDial, dialFloors } from "../dial";
import type { Policy } from "../policy";
import { defaultForbiddenZones } from "../zones";
import { loadOverrides } from "./load-overrides";

/** `copy` is the folder that the action is in, when that is not the goal's own. */
type Where = { projectId: string | null; goalId: string | null; copy?: string };

/** The policy as it stands at this moment, so that a changed rule holds from the very next action. */
export async function loadPolicy(where: Where): Promise<Policy> {
  const goal = where.goalId === null ? null : await findGoalFacts(where.goalId);
  const projectId = where.projectId ?? goal?.projectId;
  const project = projectId === undefined ? null : await findProjectFacts({ id: projectId });
  const settings = settingsOf(project);
  return {
    ...settings,
    dial: goal?.dial ?? settings.dial,
    floors: goal ? dialFloors(goal) : [],
    overrides: (await loadOverrides(project?.folder ?? null)).overrides,
    places: {
      project: where.copy ?? (where.goalId === null ? null : goalCopy(where.goalId).folder),
      home: homeFolder(),
    },
  };
}

export function settingsOf(project: ProjectFacts): Pick<Policy, "dial" | "forbiddenZones" | "allowedHosts"> {
  return {
    dial: project?.dial ?? defaultDial,
    forbiddenZones: project?.forbiddenZones ?? defaultForbiddenZones,
    allowedHosts: project?.allowedHosts ?? [],
  };
}
