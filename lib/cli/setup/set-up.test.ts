import { cpSync, existsSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { temporaryFolder } from "../../../e2e/support/temporary-folder";
import { inPackage } from "../../store/paths";

/** Runs a script in a fresh copy of the set-up, where the only npm is the one in `files`. */
async function start(script, { files = {}, nodeOptions = [] } = {}) {
  const cwd = temporaryFolder({ "package-lock.json": '{ "packages": {} }', ...files });
  for (const part of ["lib/cli/setup", "lib/cli/wheelhouse.mjs"])
    cpSync(inPackage(part), path.join(cwd, part), { recursive: true });
  const options = { cwd, env: { PATH: path.join(cwd, "bin") }, reject: false };
  const { exitCode, stderr } = await execa(process.execPath, [...nodeOptions, ...script.split(" ")], options);
  return { exitCode, stderr, hasWritten: existsSync(path.join(cwd, "dist")) };
}

test.each(["lib/cli/wheelhouse.mjs", "lib/cli/setup/set-up.mjs app"])(
  "on Windows, %s gives the advice on WSL and tries nothing",
  async (script) => {
    const asWindows = 'data:text/javascript,Object.defineProperty(process, "platform", { value: "win32" })';
    expect(await start(script, { nodeOptions: ["--import", asWindows] })).toEqual({
      exitCode: 1,
      stderr: expect.stringMatching(/^On Windows, .*wsl --install/),
      hasWritten: false,
    });
  },
);

test.each([
  ["is missing", {}, "could not start npm"],
  ["has no Node to run on", { "bin/npm": "#!/bin/sh\nexit 127" }, "could not start npm"],
  ["finds the disk full", { "bin/npm": "#!/bin/sh\necho npm error code ENOSPC; exit 1" }, "disk has room"],
  ["finds no registry", { "bin/npm": "#!/bin/sh\necho npm error code ENOTFOUND; exit 1" }, "internet"],
])("an npm that %s is reported as that", async (_, files, words) => {
  const { stderr } = await start("lib/cli/wheelhouse.mjs", { files });
  expect(stderr).toContain(words);
  expect(stderr.includes("internet")).toBe(words === "internet");
});
