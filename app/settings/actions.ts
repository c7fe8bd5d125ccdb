"use server";

import { z } from "zod";
import { requireOwner } from "@/app/authenticate";
import { type Outcome, readForm, stay } from "@/app/forms";
import { atOnceShape } from "@/app/read-limits";
import { providerSchema } from "@/lib/model/builder";
import { ok } from "@/lib/model/problem";
import { recheckComputer } from "@/lib/owner/ask-worker";
import { connectBuilder, disconnectBuilder, testConnection } from "@/lib/owner/connect-builder";
import { quit } from "@/lib/owner/quit";
import { setAtOnce } from "@/lib/owner/set-at-once";

const builderShape = {
  provider: providerSchema,
  model: z.string(),
  quickModel: z.string(),
  baseUrl: z.string(),
  key: z.string(),
};

export async function testConnectionAction(form: FormData): Promise<Outcome> {
  await requireOwner();
  return stay(await testConnection(readForm(form, builderShape)), "The connection works. Nothing is saved yet.");
}

export async function connectBuilderAction(form: FormData): Promise<Outcome> {
  await requireOwner();
  return stay(await connectBuilder(readForm(form, builderShape)), "The builder works, and is saved.");
}

export async function disconnectBuilderAction(): Promise<Outcome> {
  await requireOwner();
  return stay(await disconnectBuilder());
}

export async function recheckComputerAction(): Promise<Outcome> {
  await requireOwner();
  return stay(await recheckComputer());
}

export async function setAtOnceAction(form: FormData): Promise<Outcome> {
  await requireOwner();
  return stay(await setAtOnce(readForm(form, atOnceShape).atOnce), "The limit is saved.");
}

/** Draws nothing again, since there will be nobody to draw it. */
export async function quitAction(): Promise<Outcome> {
  await requireOwner();
  const asked = quit();
  return asked.ok ? ok(undefined) : asked;
}
