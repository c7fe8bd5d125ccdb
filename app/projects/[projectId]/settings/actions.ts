"use server";

import { z } from "zod";
import { requireOwner } from "@/app/authenticate";
import { type FormOutcome, idSchema, readForm, shownSchema, stay } from "@/app/forms";
import { atOnceShape, limitsShape } from "@/app/read-limits";
import { withFreshLook } from "@/lib/owner/projects/ask-for-look";
import {
  removeTestAccount,
  setAppCommands,
  setTestAccount,
  setTestSettings,
  setUsesLiveServices,
} from "@/lib/owner/projects/change-app-settings";
import { addSemgrepRules, removeLayer, removeSemgrepRules } from "@/lib/owner/projects/change-gate-settings";
import {
  renameProject,
  setCommands,
  setForbiddenZones,
  setProjectLimits,
  setUnconfinedConsent,
  stopSharingFile,
} from "@/lib/owner/projects/change-project-settings";
import {
  addAllowedHosts,
  addForbiddenZones,
  removeAllowedHost,
  removeForbiddenZone,
} from "@/lib/owner/projects/edit-project-lists";

export async function renameProjectAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  const { projectId, name } = readForm(form, { projectId: idSchema, name: z.string() });
  return stay(await renameProject(projectId, name), "The name is saved.");
}

export async function setProjectLimitsAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  const { projectId, atOnce, ...typed } = readForm(form, { projectId: idSchema, ...limitsShape, ...atOnceShape });
  return stay(await setProjectLimits(projectId, typed, atOnce), "The limits are saved.");
}

export async function setCommandsAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  const line = z.string();
  const { projectId, intent, ...commands } = readForm(form, {
    projectId: idSchema,
    intent: z.literal("reset").optional(),
    install: line,
    test: line,
    typecheck: line,
    lint: line,
    build: line,
  });
  const saved = await withFreshLook(projectId, () => setCommands(projectId, intent === "reset" ? null : commands));
  return stay(saved, intent === "reset" ? "We will use the commands that we find." : "The commands are saved.");
}

export async function stopSharingAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  const { projectId, file } = readForm(form, { projectId: idSchema, file: shownSchema });
  return stay(await withFreshLook(projectId, () => stopSharingFile(projectId, file)));
}

export async function setConsentAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  const { projectId, consent } = readForm(form, { projectId: idSchema, consent: z.stringbool() });
  return stay(await withFreshLook(projectId, () => setUnconfinedConsent(projectId, consent)));
}

const listEntry = { projectId: idSchema, entry: z.string() };
const shownEntry = { projectId: idSchema, entry: shownSchema };

export async function addZoneAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  const { projectId, entry } = readForm(form, listEntry);
  return stay(await addForbiddenZones(projectId, entry));
}

export async function removeZoneAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  const { projectId, entry } = readForm(form, shownEntry);
  return stay(await removeForbiddenZone(projectId, entry));
}

export async function setZonesAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  const { projectId, zones } = readForm(form, { projectId: idSchema, zones: z.string() });
  return stay(await setForbiddenZones(projectId, zones), "The list is saved.");
}

export async function resetZonesAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  return stay(await setForbiddenZones(readForm(form, { projectId: idSchema }).projectId, null));
}

export async function addHostAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  const { projectId, entry } = readForm(form, listEntry);
  return stay(await withFreshLook(projectId, () => addAllowedHosts(projectId, entry)));
}

export async function removeHostAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  const { projectId, entry } = readForm(form, shownEntry);
  return stay(await withFreshLook(projectId, () => removeAllowedHost(projectId, entry)));
}

export async function addSemgrepRulesAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  const { projectId, entry } = readForm(form, listEntry);
  return stay(await addSemgrepRules(projectId, entry));
}

export async function removeSemgrepRulesAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  const { projectId, entry } = readForm(form, shownEntry);
  return stay(await removeSemgrepRules(projectId, entry));
}

export async function removeLayerAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  const { projectId, ...layer } = readForm(form, { projectId: idSchema, from: shownSchema, mayNotImport: shownSchema });
  return stay(await removeLayer(projectId, layer));
}

export async function setAppCommandsAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  const { projectId, ...typed } = readForm(form, { projectId: idSchema, start: z.string(), seed: z.string() });
  return stay(
    await withFreshLook(projectId, () => setAppCommands(projectId, typed)),
    "Saved. It holds from the next time that your app starts.",
  );
}

export async function setTestSettingsAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  const { projectId, lines } = readForm(form, { projectId: idSchema, lines: z.string() });
  return stay(await withFreshLook(projectId, () => setTestSettings(projectId, lines)), "The test settings are saved.");
}

export async function setLiveServicesAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  const { projectId, live } = readForm(form, { projectId: idSchema, live: z.stringbool() });
  return stay(await withFreshLook(projectId, () => setUsesLiveServices(projectId, live)));
}

export async function setTestAccountAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  const { projectId, intent, ...typed } = readForm(form, {
    projectId: idSchema,
    intent: z.literal("remove").optional(),
    username: z.string(),
    password: z.string(),
    steps: z.string(),
  });
  if (intent === "remove") return stay(await removeTestAccount(projectId), "The test account is removed.");
  return stay(await setTestAccount(projectId, typed), "The test account is saved.");
}
