"use server";

import { z } from "zod";
import { requireOwner } from "@/app/authenticate";
import { type Outcome, readForm, stay } from "@/app/forms";
import { providerSchema } from "@/lib/model/builder";
import { recheckComputer } from "@/lib/owner/ask-worker";
import { connectBuilder, disconnectBuilder, testConnection } from "@/lib/owner/connect-builder";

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
