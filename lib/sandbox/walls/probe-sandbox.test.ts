import { chmodSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { makeSandbox } from "../fixtures/make-sandbox";
import { runConfined } from "../run-confined";
import { explainMissingSandbox } from "./explain-missing-sandbox";
import { probeSandbox } from "./probe-sandbox";

afterEach(() => vi.unstubAllEnvs());

test("finds the sandbox that these tests run on", async () => {
  expect(await probeSandbox()).toMatchObject({ id: "sandbox", present: true, fix: null });
});

test.runIf(process.platform === "linux")("a sandbox that fails is missing, and never a failed command", async () => {
  const sandbox = makeSandbox({ bwrap: "#!/bin/sh\necho 'bwrap: setting up uid map: Permission denied'; exit 1" });
  chmodSync(`${sandbox.folder}/bwrap`, 0o755);
  vi.stubEnv("PATH", `${sandbox.folder}:${process.env.PATH}`);
  expect(await probeSandbox()).toMatchObject({ present: false, details: expect.stringContaining("uid map") });
  expect((await runConfined(sandbox, "true")).ending).toBe("could-not-start");
});

test.each([
  [{ platform: "win32" }, "wsl --install"],
  [{ installed: false, osRelease: 'ID=linuxmint\nID_LIKE="ubuntu debian"' }, "apt-get install"],
  [{ installed: false, osRelease: "ID=fedora" }, "dnf install"],
  [{ appArmorRestricts: true }, "apparmor_parser"],
])("gives one fix for %o", (facts, command) => {
  const usual = { platform: "linux", installed: true, osRelease: "", appArmorRestricts: false };
  expect(explainMissingSandbox({ ...usual, ...facts }).fix.command).toContain(command);
});
