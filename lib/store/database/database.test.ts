import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createClient } from "@libsql/client";
import { build } from "esbuild";
import { execaNode } from "execa";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { inPackage } from "../paths";
import { connectionSettings, databaseFile } from "./connection";
import { closeDatabase, db, readPulse, transact } from "./database";
import { migrate } from "./migrate";

let folder;
beforeEach(async () => {
  folder = mkdtempSync(path.join(tmpdir(), "wheelhouse données #1 100% "));
  vi.stubEnv("WHEELHOUSE_HOME", path.join(folder, "home"));
  expect(await migrate()).toEqual({ ok: true });
});
afterEach(async () => {
  await closeDatabase();
  vi.unstubAllEnvs();
  rmSync(folder, { recursive: true });
});

const save = (name) => db().setting.create({ data: { name, value: { name } } });
const saved = async () => (await db().setting.findMany({ orderBy: { name: "asc" } })).map((row) => row.name);

test("the connection has a write-ahead log, foreign keys and a busy timeout", async () => {
  const pragma = async (name) => String(Object.values((await db().$queryRawUnsafe(`PRAGMA ${name}`))[0])[0]);
  expect(await pragma("journal_mode")).toBe("wal");
  expect(await pragma("foreign_keys")).toBe("1");
  expect(await pragma("busy_timeout")).toBe("500");
});

test("a write outwaits a lock that is held for several of those timeouts, and the next commits too", async () => {
  const other = createClient(connectionSettings(databaseFile()));
  const held = await other.transaction("write");
  const writing = transact(() => save("patient"));
  await sleep(1600);
  await held.commit();
  other.close();
  await writing;
  await transact(() => save("next"));
  expect(await saved()).toEqual(["next", "patient"]);
});

test("nested calls are one transaction and one beat of the pulse", async () => {
  await transact(async () => {
    await save("outer");
    await transact(() => save("inner"));
  });
  expect(await saved()).toEqual(["inner", "outer"]);
  expect(await readPulse()).toBe(1);
});

test("a failure undoes the whole transaction, and nothing that was written beside it", async () => {
  const failing = transact(async () => {
    await transact(() => save("inner"));
    await sleep(100);
    throw new Error("on purpose");
  });
  const beside = sleep(30).then(() => save("beside"));
  await expect(failing).rejects.toThrow("on purpose");
  await beside;
  expect(await saved()).toEqual(["beside"]);
  expect(await readPulse()).toBe(0);
});

test("work that outlives its transaction gets one of its own", async () => {
  let later;
  await transact(async () => {
    later = sleep(100).then(() => transact(() => save("later")));
  });
  await later;
  expect(await readPulse()).toBe(2);
});

test("a slow transaction and the one queued behind it outlast Prisma's own limits", async () => {
  await Promise.all([transact(() => sleep(5200).then(() => save("slow"))), transact(() => save("queued"))]);
  expect(await saved()).toEqual(["queued", "slow"]);
});

test("each home has its own data", async () => {
  await save("first");
  vi.stubEnv("WHEELHOUSE_HOME", path.join(folder, "other"));
  await migrate();
  expect(await saved()).toEqual([]);
});

test.runIf(process.platform === "linux")("transactions leak no files", async () => {
  await readPulse();
  const before = readdirSync("/proc/self/fd").length;
  for (let index = 0; index < 100; index++) await transact(() => save(`setting ${index}`));
  expect(readdirSync("/proc/self/fd").length).toBeLessThan(before + 10);
});

test("two processes that start at once on a new home, then read and write, lose no update", async () => {
  const counter = inPackage("dist", "tests", `counter-${process.pid}.mjs`);
  const contents = `
    import { db, transact } from "./database";
    import { migrate } from "./migrate";
    await process.send("loaded");
    await new Promise((resolve) => process.once("message", resolve));
    const migrated = await migrate();
    if (!migrated.ok) throw new Error(migrated.problem.details);
    for (let round = 0; round < 300; round++) {
      await transact(async () => {
        const where = { name: "count" };
        const value = ((await db().setting.findUnique({ where }))?.value ?? 0) + 1;
        await db().setting.upsert({ where, create: { ...where, value }, update: { value } });
      });
    }`;
  const stdin = { contents, resolveDir: import.meta.dirname };
  await build({ stdin, outfile: counter, bundle: true, packages: "external", platform: "node", format: "esm" });
  vi.stubEnv("WHEELHOUSE_HOME", path.join(folder, "shared"));

  const processes = [execaNode(counter), execaNode(counter)];
  await Promise.all(processes.map((each) => each.getOneMessage()));
  await Promise.all(processes.map((each) => each.sendMessage("go")));
  await Promise.all(processes).finally(() => rmSync(counter));

  expect(await db().setting.findUnique({ where: { name: "count" } })).toMatchObject({ value: 600 });
  expect(await readPulse()).toBe(600);
});
