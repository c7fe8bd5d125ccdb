import { z } from "zod";
import { type ModelConnection, modelConnectionSchema } from "../model/builder";
import { type Requirement, requirementSchema } from "../model/computer";
import { atOnceSchema, defaultAtOnce } from "../model/loop-design";
import { type Prices, pricesSchema } from "../model/price";
import { type ScannerId, scannerIds } from "../model/scanner";
import { db, transact } from "./database";
import type { Prisma } from "./generated/client";

export async function connectedBuilder(): Promise<ModelConnection | null> {
  return readSetting("builder", modelConnectionSchema);
}

export async function setConnectedBuilder(connection: ModelConnection | null): Promise<void> {
  await writeSetting("builder", connection);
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
  return (await readSetting("scanners", z.enum(scannerIds).array())) ?? [];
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
