"use server";

import { z } from "zod";
import { requireOwner } from "@/app/authenticate";
import { type FormOutcome, idSchema, readForm, stay } from "@/app/forms";
import { liveSettingsSchema, lookIntervals, metricSchema } from "@/lib/domain/live/live-settings";
import { setPublishing } from "@/lib/owner/live/set-publishing";
import { makeWebhookKey, setLooking, setWatching, turnWebhookOff } from "@/lib/owner/live/set-watching";
import { hosts } from "@/lib/release/hosts";

const text = z.string();

export async function setPublishingAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  const { projectId, ...typed } = readForm(form, {
    projectId: idSchema,
    host: z.enum(hosts.map(({ id }) => id)),
    url: text,
    secrets: text.default(""),
  });
  const boxes = z.record(text, text).parse(Object.fromEntries(form));
  return stay(await setPublishing(projectId, { ...typed, boxes }), "Saved. You can now publish.");
}

export async function setWatchingAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  const { projectId, ...typed } = readForm(form, {
    projectId: idSchema,
    watch: text,
    wait: text,
    health: text,
    logFile: text,
    metricUrl: text,
    tolerance: text,
    better: metricSchema.shape.better,
  });
  return stay(await setWatching(projectId, typed), "Saved. It holds from the next release.");
}

export async function setLookingAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  const { projectId, every, onProblem } = readForm(form, {
    projectId: idSchema,
    every: text,
    onProblem: liveSettingsSchema.shape.onProblem,
  });
  const lookEveryMinutes = lookIntervals.find((minutes) => String(minutes) === every) ?? null;
  return stay(await setLooking(projectId, { lookEveryMinutes, onProblem }), "Your answers are saved.");
}

/** What it gives back is the new key. */
export async function makeWebhookKeyAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  const made = await makeWebhookKey(readForm(form, { projectId: idSchema }).projectId);
  return stay(made, made.ok ? made.value : undefined);
}

export async function turnWebhookOffAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  return stay(await turnWebhookOff(readForm(form, { projectId: idSchema }).projectId));
}
