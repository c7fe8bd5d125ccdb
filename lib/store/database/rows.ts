import { randomBytes } from "node:crypto";
import type { z } from "zod";
import { Prisma } from "../generated/client";

/** Ids appear in addresses, folder names and branch names, so they are short and plain. */
export function newId(): string {
  return randomBytes(6).toString("hex");
}

/** Prisma takes no plain null for a Json column. Its types cannot follow this swap, hence `Row`. */
export function toRow<Row>(fields: object, jsonColumns: readonly string[]): Row {
  const entries = Object.entries(fields).map(([column, value]) => [
    column,
    value === null && jsonColumns.includes(column) ? Prisma.DbNull : value,
  ]);
  return Object.fromEntries(entries);
}

/** The rows that can be read. One that cannot must not take its list down: `countUnreadable` tells the owner of it. */
export function readRows<Value>(schema: z.ZodType<Value>, rows: unknown[]): Value[] {
  return rows.map((row) => schema.safeParse(row)).flatMap((read) => (read.success ? [read.data] : []));
}
