// What `npm test` does not run is not type-checked either, so a rename could break it unnoticed.
import { readdirSync } from "node:fs";
import { build } from "esbuild";
import { execa } from "execa";
import { expect, test } from "vitest";
import { inPackage } from "../lib/store/paths";

test("the measures and the long tests import only what exists", async () => {
  const patterns = ["e2e/measures/*/main.ts", "*.shots.ts", "*.long.ts", "*.scanners.ts", "*.agents.ts", "*.spec.ts"];
  const listed = await execa("git", ["ls-files", ...patterns, ":!*/fixtures/*"], { cwd: inPackage(), lines: true });
  expect(listed.stdout).toContain("e2e/measures/replay/main.ts");
  const { errors } = await build({
    absWorkingDir: inPackage(),
    entryPoints: listed.stdout,
    bundle: true,
    splitting: true,
    packages: "external",
    platform: "node",
    format: "esm",
    outdir: "unwritten",
    write: false,
    logLevel: "silent",
  }).catch((failure) => failure);
  expect(errors.map(({ location, text }) => `${location?.file}: ${text}`)).toEqual([]);
});

test.each([[[]], [["nonsense"]]])("`measure` given %j lists every measure, and exits with 2", async (args) => {
  const { exitCode, stderr } = await execa("sh", ["e2e/measures/run.sh", ...args], { cwd: inPackage(), reject: false });
  const folders = readdirSync(inPackage("e2e/measures"), { withFileTypes: true }).filter((each) => each.isDirectory());
  expect([exitCode, stderr.match(/(?<=^ {2})\S+/gm).sort()]).toEqual([2, folders.map(({ name }) => name).sort()]);
});
