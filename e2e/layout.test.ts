import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { inPackage } from "../lib/store/paths";

async function listFiles(...args) {
  const { stdout } = await execa("git", ["ls-files", ...args], { cwd: inPackage(), lines: true });
  return stdout.filter((file) => existsSync(inPackage(file)));
}

/** With the files that are not committed yet, and without the starters, which are apps of their own. */
const listSource = async (...folders) =>
  (await listFiles("--cached", "--others", "--exclude-standard", ...folders)).filter(
    (file) => /\.(tsx?|mjs)$/.test(file) && !/\/starters\/.+\//.test(file),
  );

/** The values of each key that has more than `most` of them. */
function crowded(pairs, most) {
  const groups = new Map();
  for (const [key, value] of pairs) groups.set(key, [...(groups.get(key) ?? []), value]);
  return Object.fromEntries([...groups].filter(([, values]) => values.length > most));
}

test("the top level holds only the known folders, the README and config files", async () => {
  const tracked = await listFiles();
  const folders = /^(app|components|prisma|public|e2e|docs|lib|\.ci)\//;
  const files = /^(README\.md|LICENSE|package(-lock)?\.json|tsconfig\.json|biome\.json|\w+\.config\.(ts|mjs)|\.[^/]+)$/;
  expect(tracked).toContain("package.json");
  expect(tracked.filter((file) => !folders.test(file) && !files.test(file))).toEqual([]);
});

test("no exported type name is declared twice", async () => {
  const exportedType = /^export (?:type|interface|enum|(?:abstract )?class) (\w+)/gm;
  const declared = (await listSource("lib", "app", "components")).flatMap((file) =>
    [...readFileSync(inPackage(file), "utf8").matchAll(exportedType)].map(([, name]) => [name, file]),
  );
  expect(declared).toContainEqual(["Problem", "lib/domain/problem.ts"]);
  expect(crowded(declared, 1)).toEqual({});
});

test("no folder of lib/ has more than 22 loose source files", async () => {
  const source = (await listSource("lib")).filter((file) => !/\.(test|scanners)\.tsx?$/.test(file));
  const placed = source.map((file) => [path.dirname(file), path.basename(file)]);
  expect(placed).toContainEqual(["lib/domain", "problem.ts"]);
  expect(crowded(placed, 22)).toEqual({});
});
