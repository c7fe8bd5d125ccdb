import { realpath } from "node:fs/promises";
import path from "node:path";
import type { LayerRule } from "../../domain/gates/gate-settings";
import { limits } from "../../domain/goals/limits";
import { fail, type Result } from "../../domain/problem";
import { existingPath } from "../../git/folder/locate-folder";
import { isWithin } from "../../sandbox/is-within";
import { inHome } from "../../store/paths";
import { findProject } from "../../store/projects/projects";
import { quoted } from "../../wording/count";
import { pathTooLong } from "../../wording/typed/too-long";
import { changeSettings } from "./change-project-settings";
import { projectNotFound } from "./new/create-project";

/** Rules that a builder's work could change would let it switch off what judges it. */
export async function addSemgrepRules(projectId: string, typed: string): Promise<Result> {
  const project = await findProject({ id: projectId });
  if (!project) return projectNotFound;
  if (typed.trim() === "") return fail("The box is empty.", "Paste the path of a file or folder of rules.");
  if (typed.length > limits.pathCharacters) return pathTooLong;
  const found = existingPath(typed);
  if (!found || !path.isAbsolute(found))
    return fail(`There is nothing at ${quoted(typed, 200)}.`, "Paste the whole path of a file or folder of rules.");
  const rules = await realpath(found);
  if (new Set([...project.gateSettings.semgrepRules, rules]).size > limits.semgrepRules)
    return fail(`You can name up to ${limits.semgrepRules} sets of rules.`, "Put them in one folder, and name that.");
  const withinReach = [project.folder, path.join(await realpath(inHome()), "work")];
  if (withinReach.some((folder) => isWithin(folder, rules) || isWithin(rules, folder)))
    return fail("The builder’s work could change rules that are kept there.", "Keep them apart from your app.");
  return changeSettings(projectId, { addSemgrepRules: rules }, ({ gateSettings }) => ({
    gateSettings: { ...gateSettings, semgrepRules: [...new Set([...gateSettings.semgrepRules, rules])] },
  }));
}

export function removeSemgrepRules(projectId: string, rules: string): Promise<Result> {
  return changeSettings(projectId, { removeSemgrepRules: rules }, ({ gateSettings }) => ({
    gateSettings: { ...gateSettings, semgrepRules: gateSettings.semgrepRules.filter((each) => each !== rules) },
  }));
}

export function removeLayer(projectId: string, { from, mayNotImport }: LayerRule): Promise<Result> {
  const stays = (layer: LayerRule): boolean => layer.from !== from || layer.mayNotImport !== mayNotImport;
  return changeSettings(projectId, { removeLayer: [from, mayNotImport] }, ({ gateSettings }) => ({
    gateSettings: { ...gateSettings, layers: gateSettings.layers.filter(stays) },
  }));
}
