"use server";

import { z } from "zod";
import { requireOwner } from "@/app/authenticate";
import { type FormOutcome, goTo, idSchema, readForm, shownSchema, stay } from "@/app/forms";
import { readAll, readTypedSetUps, readTypedSteps } from "@/app/goals/[goalId]/read-lists";
import { limitsShape } from "@/app/read-limits";
import { loopDesignSchema } from "@/lib/domain/goals/loop-design";
import { discardGoal } from "@/lib/owner/goals/discard-goal";
import { noCriteria } from "@/lib/owner/goals/draft/check-text";
import { giveFile, takeFileBack } from "@/lib/owner/goals/draft/give-files";
import { requestCriteria } from "@/lib/owner/goals/draft/request-criteria";
import { saveDraft, saveGoalText } from "@/lib/owner/goals/draft/save-draft";
import { requestStepJob, saveSteps } from "@/lib/owner/goals/draft/save-steps";
import { setReference } from "@/lib/owner/goals/draft/set-reference";
import { startGoal } from "@/lib/owner/goals/start-goal";
import { saveMyChanges } from "@/lib/owner/projects/save-my-changes";
import { readRow } from "@/lib/wording/typed/parse-criteria";

export async function saveGoalTextAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  const { goalId, text } = readForm(form, { goalId: idSchema, text: z.string() });
  return goTo(await saveGoalText(goalId, text), () => `/goals/${goalId}/draft/criteria`);
}

/** Every button of the step saves the list first, so that none of them loses it. */
export async function saveCriteriaAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  const { goalId, projectId, intent } = readForm(form, {
    goalId: idSchema,
    projectId: idSchema,
    intent: z.enum(["next", "back", "later", "suggest"]),
  });
  const criteria = readAll(form, "criteria");
  // Refused before saving, which would call off suggestions that are on their way.
  if (intent === "next" && criteria.flatMap(readRow).length === 0) return noCriteria;
  const saved = await saveDraft(goalId, { criteria, was: readAll(form, "was") });
  if (intent === "suggest") return stay(saved.ok ? await requestCriteria(goalId) : saved);
  const draft = `/goals/${goalId}/draft`;
  return goTo(
    saved,
    () => ({ next: `${draft}/steps`, back: `${draft}/goal`, later: `/projects/${projectId}` })[intent],
  );
}

/** Here too every button saves first. Saving is also how a job is stopped. */
export async function saveStepsAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  const { goalId, projectId, intent } = readForm(form, {
    goalId: idSchema,
    projectId: idSchema,
    intent: z.enum(["next", "back", "later", "draft", "try", "stop"]),
  });
  const saved = await saveSteps(goalId, readTypedSteps(form), {
    mustBeReady: intent === "next",
    setUps: readTypedSetUps(form),
  });
  if (!saved.ok || intent === "stop") return stay(saved);
  if (intent === "draft" || intent === "try") return stay(await requestStepJob(goalId, intent));
  const draft = `/goals/${goalId}/draft`;
  return goTo(
    saved,
    () => ({ next: `${draft}/check`, back: `${draft}/criteria`, later: `/projects/${projectId}` })[intent],
  );
}

export async function attachReferenceAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  const { goalId, picture } = readForm(form, { goalId: idSchema, picture: z.file() });
  return stay(await setReference(goalId, new Uint8Array(await picture.arrayBuffer())));
}

export async function removeReferenceAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  return stay(await setReference(readForm(form, { goalId: idSchema }).goalId, null));
}

export async function giveFileAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  const { goalId, file } = readForm(form, { goalId: idSchema, file: z.file() });
  return stay(await giveFile(goalId, file.name, new Uint8Array(await file.arrayBuffer())));
}

export async function takeFileBackAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  const { goalId, name } = readForm(form, { goalId: idSchema, name: z.string() });
  return stay(await takeFileBack(goalId, name));
}

export async function saveLimitsAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  const { goalId, approach, trigger, at, ...limits } = readForm(form, {
    goalId: idSchema,
    trigger: loopDesignSchema.shape.trigger,
    at: shownSchema,
    approach: loopDesignSchema.shape.action,
    ...limitsShape,
  });
  return goTo(
    await saveDraft(goalId, { action: approach, start: { trigger, at }, limits }),
    () => `/goals/${goalId}/draft/check`,
  );
}

export async function saveMyChangesAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  return stay(await saveMyChanges(readForm(form, { projectId: idSchema }).projectId));
}

export async function startGoalAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  const { goalId, later } = readForm(form, { goalId: idSchema, later: z.stringbool().optional() });
  const started = await startGoal(goalId);
  return later ? stay(started) : goTo(started, () => `/goals/${goalId}`);
}

/** Saving a draft, even unchanged, calls its start off. */
export async function disarmGoalAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  return stay(await saveDraft(readForm(form, { goalId: idSchema }).goalId, {}));
}

export async function deleteDraftAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  const { goalId, projectId } = readForm(form, { goalId: idSchema, projectId: idSchema });
  return goTo(await discardGoal(goalId), () => `/projects/${projectId}`);
}
