import { existsSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { programFolderOf } from "../install-service";
import { standIns } from ".";

test.each(standIns)("$kind has its program, and comes after what it builds on", (standIn) => {
  expect(existsSync(path.join(programFolderOf(standIn.kind), "open.mjs"))).toBe(true);
  expect(standIns.slice(0, standIns.indexOf(standIn))).toEqual(expect.arrayContaining(standIn.buildsOn));
});

test("no two stand-ins share the name of a port or a fact", () => {
  const names = standIns.flatMap(({ ports, facts }) => [
    ...ports.map(({ name }) => name),
    ...facts.map(({ id }) => id),
  ]);
  expect(new Set(names).size).toBe(names.length);
});
