import { actions } from "../../domain/actions/action-table";
import type { AuditPayload } from "../../domain/audit";
import type { Dial } from "../../domain/goals/autonomy";
import { limits } from "../../domain/goals/limits";
import { parseHosts } from "../../domain/hosts";
import { ok, type Result } from "../../domain/problem";
import { type CommandName, commandNames, noCommands } from "../../domain/projects/commands";
import type { Project } from "../../domain/projects/project";
import { placeFile } from "../../git/copies/inside";
import { act } from "../../policy/approvals/act";
import { parseZones } from "../../policy/zones";
import { transact } from "../../store/database/database";
import { applyGoalChange, listGoals } from "../../store/goals/goals";
import { goalCopy } from "../../store/home/copy-folders";
import { findProject, updateProject } from "../../store/projects/projects";
import { readLimits, type TypedLimits } from "../../wording/typed/read-limits";
import { tooLong } from "../../wording/typed/too-long";
import { checkCommand, checkProjectName } from "../goals/draft/check-text";
import { inPerson } from "../in-person";
import { projectNotFound } from "./new/create-project";

/** An empty command means that the project has none. Null goes back to what we find by ourselves. */
export async function setCommands(projectId: string, typed: Record<CommandName, string> | null): Promise<Result> {
  if (typed === null) return changeSettings(projectId, { commands: "detected" }, () => ({ commands: null }));
  const commands = { ...noCommands };
  for (const name of commandNames) {
    const command = checkCommand(typed[name]);
    if (!command.ok) return command;
    commands[name] = command.value;
  }
  return changeSettings(projectId, commands, () => ({ commands }));
}

export async function renameProject(projectId: string, typed: string): Promise<Result> {
  const name = checkProjectName(typed);
  if (!name.ok) return name;
  return changeSettings(projectId, { name: name.value }, () => ({ name: name.value }));
}

/** It also leaves the copies that goals under way already have. */
export async function stopSharingFile(projectId: string, file: string): Promise<Result> {
  if (!(await findProject({ id: projectId }))?.sharedFiles.includes(file)) return ok();
  for (const { id } of await listGoals({ projectId, openOnly: true })) await placeFile(goalCopy(id).folder, file, null);
  return changeSettings(projectId, { stopSharing: file }, ({ sharedFiles }) => ({
    sharedFiles: sharedFiles.filter((shared) => shared !== file),
  }));
}

/** The one informed consent to go on where no sandbox works. It has no effect where one does. */
export function setUnconfinedConsent(projectId: string, unconfinedConsent: boolean): Promise<Result> {
  return changeSettings(projectId, { unconfinedConsent }, () => ({ unconfinedConsent }));
}

/** It holds from the next action on, for goals under way too. A question that is already waiting still waits. */
export function setDial(projectId: string, dial: Dial): Promise<Result> {
  return transact(async () => {
    // The owner's latest word beats a position that a goal was given on the command line.
    for (const goal of await listGoals({ projectId, openOnly: true }))
      if (goal.dial) await applyGoalChange(goal.id, { set: { dial: null } });
    return changeSettings(projectId, { dial }, () => ({ dial }));
  });
}

/** One path or pattern a line. Null goes back to the default zones. */
export async function setForbiddenZones(projectId: string, typed: string | null): Promise<Result> {
  if (typed && typed.length > limits.listCharacters) return tooLong("The list", limits.listCharacters);
  const zones = typed === null ? ok(null) : parseZones(typed);
  if (!zones.ok) return zones;
  return changeSettings(projectId, { forbiddenZones: zones.value }, () => ({ forbiddenZones: zones.value }));
}

export async function setAllowedHosts(projectId: string, typed: string): Promise<Result> {
  const hosts = parseHosts(typed);
  if (!hosts.ok) return hosts;
  return changeSettings(projectId, { allowedHosts: hosts.value }, () => ({ allowedHosts: hosts.value }));
}

/** The limits are those that new goals start with. Goals that exist keep their own. */
export async function setProjectLimits(projectId: string, typed: TypedLimits, atOnce: number): Promise<Result> {
  const read = readLimits(typed);
  if (!read.ok) return read;
  return changeSettings(projectId, { ...read.value, atOnce }, (project) => ({
    limits: { ...project.limits, ...read.value, atOnce },
  }));
}

/** Every change to a project's settings comes through here. */
export function changeSettings(
  projectId: string,
  payload: AuditPayload,
  change: (project: Project) => Partial<Project>,
): Promise<Result> {
  return transact(async () => {
    const project = await findProject({ id: projectId });
    if (!project) return projectNotFound;
    const action = inPerson(actions.changeSettings.id, projectId, payload);
    await act(action, () => updateProject(projectId, change(project)));
    return ok();
  });
}
