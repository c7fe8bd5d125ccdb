import { existsSync } from "node:fs";
import { lstat } from "node:fs/promises";
import path from "node:path";
import { type ActionRule, actions, findRule } from "../../domain/actions/action-table";
import type { ActionClass } from "../../domain/goals/autonomy";
import { fail, ok, type Result } from "../../domain/problem";
import { act } from "../../policy/approvals/act";
import { cameFromElsewhere } from "../../policy/approvals/came-from-elsewhere";
import { loadOverrides } from "../../policy/approvals/load-overrides";
import { overrideFileOf, readOverrideFile } from "../../policy/approvals/override-file";
import { keepOutOfGit, saveOverrideFile } from "../../policy/approvals/save-override-file";
import { setting } from "../../policy/classify";
import { editOverrides } from "../../policy/edit-overrides";
import { checkChoice } from "../../policy/rule-choices";
import { transact } from "../../store/database/database";
import { findProjectFacts } from "../../store/goals/policy-facts";
import { inPerson } from "../in-person";
import { projectNotFound } from "../projects/new/create-project";

/** A null `projectId` means all projects. A null `class` takes the override away. */
export type RuleChange = { projectId: string | null; actionId: number; class: ActionClass | null };

export async function setRule(change: RuleChange): Promise<Result> {
  const rule = findRule(change.actionId);
  if (!rule) return fail("There is no such rule.", "Load the page again, then pick one from the list.");
  const folder = change.projectId === null ? null : (await findProjectFacts({ id: change.projectId }))?.folder;
  if (folder === undefined) return projectNotFound;
  const allowed = await checkChange(rule, change.class, folder);
  // The transaction makes two changes take turns, so that neither is lost.
  return allowed.ok ? transact(() => writeRule(change, folder)) : allowed;
}

async function checkChange(rule: ActionRule, chosen: ActionClass | null, folder: string | null): Promise<Result> {
  if (folder !== null && !existsSync(folder))
    return fail("We cannot find this project's folder.", "Put it back where it was, then try again.");
  const tracked = folder !== null && (await cameFromElsewhere(folder));
  if (tracked && (await leadsElsewhere(overrideFileOf(folder))))
    return fail(
      "This project's rules are a link that came with the app, so we will not write there.",
      "Set this rule for all projects instead.",
    );
  if (chosen === null) return ok();
  const overrides = { ...(await loadOverrides(null)).overrides, projectMayLoosen: !tracked };
  const open = checkChoice(rule, chosen, folder === null ? "owner" : "project", overrides);
  return open.ok && folder !== null && !tracked ? keepOutOfGit(folder) : open;
}

async function writeRule({ projectId, actionId, class: chosen }: RuleChange, folder: string | null): Promise<Result> {
  const file = overrideFileOf(folder);
  const { overrides, problem, document } = await readOverrideFile(file);
  if (problem) return { ok: false, problem };
  const before = setting(overrides, actionId) ?? null;
  if (before === chosen) return ok();

  const text = editOverrides(document, { actionId, class: chosen, at: new Date() });
  const payload = { rule: actionId, class: chosen, before };
  const action = inPerson(actions.changeSettings.id, projectId, payload);
  const acted = await act(action, () => saveOverrideFile(file, text));
  if (acted.status !== "done") return fail("The rule was not changed.", "Try again.");
  // Loading notes the new contents as the last good ones.
  await loadOverrides(folder);
  return acted.value;
}

export async function leadsElsewhere(file: string): Promise<boolean> {
  const found = await Promise.all([file, path.dirname(file)].map((place) => lstat(place).catch(() => null)));
  return found.some((entry) => entry?.isSymbolicLink());
}
