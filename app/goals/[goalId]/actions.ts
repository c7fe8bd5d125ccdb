"use server";

import { z } from "zod";
import { requireOwner } from "@/app/authenticate";
import { type FormOutcome, goTo, idSchema, readForm, stay } from "@/app/forms";
import { limitsShape } from "@/app/read-limits";
import { addHint } from "@/lib/owner/goals/add-hint";
import { changeLimits } from "@/lib/owner/goals/change-limits";
import { reconsider } from "@/lib/owner/goals/decisions/reconsider";
import { discardGoal } from "@/lib/owner/goals/discard-goal";
import { mendSteps } from "@/lib/owner/goals/draft/save-steps";
import { draftFromUnread, passOnWords } from "@/lib/owner/goals/pass-on-words";
import { resumeGoal } from "@/lib/owner/goals/resume-goal";
import { startOver } from "@/lib/owner/goals/start-over";
import { pauseGoal, stopGoal } from "@/lib/owner/goals/stop-goal";
import { takeBackChanges } from "@/lib/owner/goals/take-back-changes";
import { keepWhatIsProven, tryAnotherApproach } from "@/lib/owner/goals/ways-on";
import { carryOnWithConnected } from "@/lib/owner/settings/carry-on-with-connected";
import { readTypedSetUps, readTypedSteps } from "./read-lists";

export async function stopGoalAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  return stay(await stopGoal(readForm(form, { goalId: idSchema }).goalId));
}

export async function resumeGoalAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  return stay(await resumeGoal(readForm(form, { goalId: idSchema }).goalId));
}

export async function pauseGoalAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  return stay(await pauseGoal(readForm(form, { goalId: idSchema }).goalId));
}

export async function tryAnotherApproachAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  return stay(await tryAnotherApproach(readForm(form, { goalId: idSchema }).goalId));
}

export async function keepWhatIsProvenAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  return stay(await keepWhatIsProven(readForm(form, { goalId: idSchema }).goalId));
}

export async function changeLimitsAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  const { goalId, ...typed } = readForm(form, { goalId: idSchema, ...limitsShape });
  return stay(await changeLimits(goalId, typed), "The limits are saved.");
}

export async function mendStepsAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  return stay(
    await mendSteps(readForm(form, { goalId: idSchema }).goalId, readTypedSteps(form), readTypedSetUps(form)),
  );
}

export async function addHintAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  const { goalId, hint } = readForm(form, { goalId: idSchema, hint: z.string() });
  return stay(await addHint(goalId, hint), "Your hint is saved. This page shows when the builder has read it.");
}

export async function passOnWordsAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  const { goalId } = readForm(form, { goalId: idSchema });
  return goTo(await passOnWords(goalId), () => `/goals/${goalId}`);
}

export async function draftFromUnreadAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  const drafted = await draftFromUnread(readForm(form, { goalId: idSchema }).goalId);
  return goTo(drafted, ({ goalId }) => `/goals/${goalId}/draft/criteria`);
}

export async function takeBackChangesAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  return stay(await takeBackChanges(readForm(form, { goalId: idSchema }).goalId));
}

export async function startOverAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  const { goalId, step } = readForm(form, { goalId: idSchema, step: z.enum(["criteria", "steps", "check"]) });
  return goTo(await startOver(goalId), (draft) => `/goals/${draft.goalId}/draft/${step}`);
}

export async function discardGoalAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  return stay(await discardGoal(readForm(form, { goalId: idSchema }).goalId));
}

export async function reconsiderAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  return stay(await reconsider(readForm(form, { goalId: idSchema }).goalId));
}

export async function carryOnWithConnectedAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  return stay(await carryOnWithConnected(readForm(form, { goalId: idSchema }).goalId));
}
