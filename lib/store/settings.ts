import { z } from "zod";
import { type BackupManifest, manifestSchema } from "../domain/backup";
import { type AgentName, agentNameSchema } from "../domain/builders/agent";
import { type ModelConnection, modelConnectionSchema } from "../domain/builders/builder";
import { type Prices, pricesSchema } from "../domain/builders/price";
import { type Requirement, requirementSchema } from "../domain/computer";
import { type ScannerId, scannerIdSchema } from "../domain/gates/scanner";
import { atOnceSchema, defaultAtOnce } from "../domain/goals/loop-design";
import { db, transact } from "./database/database";
import type { Prisma } from "./generated/client";
import { readKey } from "./home/keys";

export async function connectedBuilder(): Promise<ModelConnection | null> {
  return readSetting("builder", modelConnectionSchema);
}

export async function setConnectedBuilder(connection: ModelConnection | null): Promise<void> {
  await writeSetting("builder", connection && { ...connection, hadKey: (await readKey(connection)) !== undefined });
}

/** Whether it was connected with a key. Undefined for one that an earlier version saved. */
export async function builderHadKey(): Promise<boolean | undefined> {
  return (await readSetting("builder", z.object({ hadKey: z.boolean().optional() })))?.hadKey;
}

/** Before a backup, which holds no key to tell by. */
export function noteBuilderKey(): Promise<void> {
  return transact(async () => {
    if ((await builderHadKey()) === undefined) await setConnectedBuilder(await connectedBuilder());
  });
}

export function lastBackup(): Promise<BackupManifest | null> {
  return readSetting("last-backup", manifestSchema);
}

export async function setLastBackup(manifest: BackupManifest): Promise<void> {
  await writeSetting("last-backup", manifest);
}

/** By agent: where its sign-in sends the owner, while one is under way. */
export async function signInLinks(): Promise<Partial<Record<AgentName, string | null>>> {
  return (await readSetting("sign-in-links", z.partialRecord(agentNameSchema, z.string().nullable()))) ?? {};
}

export function setSignInLink(agent: AgentName, link: string | null): Promise<void> {
  return transact(async () => writeSetting("sign-in-links", { ...(await signInLinks()), [agent]: link }));
}

/** What the owner has said that models cost, for all projects. */
export async function givenPrices(): Promise<Prices> {
  return (await readSetting("prices", pricesSchema)) ?? {};
}

export async function setGivenPrices(prices: Prices): Promise<void> {
  await writeSetting("prices", prices);
}

/** The one limit over all projects, goals and tasks. */
export async function buildersAtOnce(): Promise<number> {
  return (await readSetting("at-once", atOnceSchema)) ?? defaultAtOnce;
}

export async function setBuildersAtOnce(amount: number): Promise<void> {
  await writeSetting("at-once", amount);
}

/** What the worker found when it last looked at this computer. Null until it has. */
export async function lastInspection(): Promise<Requirement[] | null> {
  return readSetting("computer", requirementSchema.array());
}

export async function setLastInspection(requirements: Requirement[]): Promise<void> {
  await writeSetting("computer", requirements);
}

/** The optional scanners that it found then. */
export async function lastScanners(): Promise<ScannerId[]> {
  return (await readSetting("scanners", scannerIdSchema.array())) ?? [];
}

export async function setLastScanners(scanners: ScannerId[]): Promise<void> {
  await writeSetting("scanners", scanners);
}

async function readSetting<Value>(name: string, schema: z.ZodType<Value>): Promise<Value | null> {
  const row = await db().setting.findUnique({ where: { name } });
  return (row && schema.safeParse(row.value).data) ?? null;
}

async function writeSetting(name: string, value: Prisma.InputJsonValue | null): Promise<void> {
  await transact(async () => {
    if (value === null) await db().setting.deleteMany({ where: { name } });
    else await db().setting.upsert({ where: { name }, create: { name, value }, update: { value } });
  });
}
