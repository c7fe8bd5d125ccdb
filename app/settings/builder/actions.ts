"use server";

import { z } from "zod";
import { requireOwner } from "@/app/authenticate";
import { type FormOutcome, readForm, stay } from "@/app/forms";
import { agentNameSchema } from "@/lib/domain/builders/agent";
import { providerSchema, roleSchema } from "@/lib/domain/builders/builder";
import type { Result } from "@/lib/domain/problem";
import {
  type BuilderForm,
  connectBuilder,
  disconnectBuilder,
  testConnection,
} from "@/lib/owner/settings/connect-builder";
import { requestAgent } from "@/lib/owner/settings/install-agent";
import { listModels } from "@/lib/owner/settings/list-models";
import { sendSignInCode, startSignIn, stopSignIn } from "@/lib/owner/settings/sign-in-agent";

const text = z.string().default("");

function readBuilder(form: FormData): BuilderForm {
  const { billed, runner, ...typed } = readForm(form, {
    provider: providerSchema,
    agent: agentNameSchema.optional(),
    billed: z.enum(["sign-in", "key"]).optional(),
    runner: text,
    model: text,
    quickModel: text,
    baseUrl: text,
    key: text,
  });
  const roleModels = readForm(form, Object.fromEntries(roleSchema.options.map((role) => [role, text])));
  return { ...typed, roleModels, signedIn: billed === "sign-in", isLocal: runner === "local" };
}

export async function testConnectionAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  return stay(await testConnection(readBuilder(form)), "The connection works. Nothing is saved yet.");
}

export async function connectBuilderAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  return stay(await connectBuilder(readBuilder(form)), "The builder works, and is saved.");
}

export async function disconnectBuilderAction(): Promise<FormOutcome> {
  await requireOwner();
  return stay(await disconnectBuilder());
}

export async function installAgentAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  return stay(await requestAgent(readForm(form, { agent: agentNameSchema }).agent));
}

export async function startSignInAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  return stay(await startSignIn(readForm(form, { agent: agentNameSchema }).agent));
}

export async function sendSignInCodeAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  const { agent, code } = readForm(form, { agent: agentNameSchema, code: text });
  return stay(await sendSignInCode(agent, code));
}

export async function stopSignInAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  return stay(await stopSignIn(readForm(form, { agent: agentNameSchema }).agent));
}

export async function listModelsAction(form: FormData): Promise<Result<string[]>> {
  await requireOwner();
  return listModels(readBuilder(form));
}
