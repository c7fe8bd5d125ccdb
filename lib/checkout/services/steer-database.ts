import { setTimeout as delay } from "node:timers/promises";
import { z } from "zod";
import { fail, ok, type Problem, type Result, unexpected } from "../../domain/problem";
import type { Sample } from "../../domain/projects/app-spec";
import { quoted } from "../../wording/count";
import { type Control, Refusal } from "./control";
import { addSample, prepareTables, type TablesOrder } from "./tables/prepare-tables";

/** `prepare`, and a `putBack` that finds a change, end the app's open connections to Postgres. */
export type Database = {
  /** Makes the database hold this version's tables and sample, and makes that the state to return to. */
  prepare: (order: TablesOrder) => Promise<Result<{ notes: string[] }>>;
  putBack: () => Promise<Result<{ wasChanged: boolean }>>;
  /** With every right, so that no row rule hides anything. Values come as JSON would carry them. */
  query: (sql: string, values?: unknown[]) => Promise<Result<Record<string, unknown>[]>>;
  /** More accounts and rows, until the data is put back. */
  addSample: (sample: Sample) => Promise<Result>;
  /** Copies the data as it is now, unless a service cannot. It ends open connections, and so does `bringBack`. */
  setAside: (slot: number) => Promise<Result<boolean>>;
  bringBack: (slot: number) => Promise<Result>;
  /** Puts the services' clocks this far ahead of the real one. */
  setClock: (offsetMs: number) => Promise<Result>;
};

const rowsSchema = z.array(z.record(z.string(), z.unknown()));

export function steerDatabase(control: Control, ended: Promise<Problem>): Database {
  let last: Promise<unknown> = Promise.resolve();
  const inTurn = <Value>(work: () => Promise<Result<Value>>): Promise<Result<Value>> => {
    const done = last.then(work).catch(async (error): Promise<Result<Value>> => {
      if (error instanceof Refusal && /^[\dA-Z]{5}$/.test(error.code) && !error.code.startsWith("57P")) {
        return fail(`The test database said ${quoted(error.message)}.`, "Try again.", { details: error.message });
      }
      const problem = await Promise.race([ended, delay(1000)]);
      return problem ? { ok: false, problem } : unexpected(error);
    });
    last = done;
    return done;
  };
  return {
    prepare: (order) => inTurn(() => prepareTables(control, order)),
    putBack: () => inTurn(async () => ok({ wasChanged: (await control("putBack")) === true })),
    addSample: (sample) =>
      inTurn(async () => {
        await control("query", "set statement_timeout = '15s'");
        const build = {
          control,
          notes: new Set<string>(),
          inferred: new Set<string>(),
          missingExtensions: new Set<string>(),
        };
        return (await addSample(build, sample).finally(() => control("endSession"))) ?? ok();
      }),
    setAside: (slot) => inTurn(async () => ok((await control("setAside", slot)) === true)),
    bringBack: (slot) => inTurn(() => control("bringBack", slot).then(() => ok())),
    setClock: (offsetMs) => inTurn(() => control("setClock", offsetMs).then(() => ok())),
    query: (sql, values = []) =>
      inTurn(async () => {
        const rows = await control("query", sql, values).finally(() => control("endSession"));
        return ok(rowsSchema.parse(rows));
      }),
  };
}
