import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import type { Requirement } from "../../domain/computer";
import { readOsRelease } from "../install/install-command";
import { runConfined } from "../run-confined";
import { findBubblewrap } from "./bubblewrap";
import { explainMissingSandbox } from "./explain-missing-sandbox";

const sandbox = { id: "sandbox", title: "A sealed space for the builder", essential: true } as const;

/** Runs a real command in the sandbox, which must be able to write its own folder and not read the one next channel. */
export async function probeSandbox(): Promise<Requirement> {
  const details = process.platform === "win32" ? "Windows has no sandbox." : await tryIt().catch(String);
  if (details === null) {
    return {
      ...sandbox,
      present: true,
      sentence: "The builder works in a sealed space, away from your files.",
      fix: null,
    };
  }
  const setting = (file: string): Promise<string> => readFile(file, "utf8").catch(() => "");
  const explanation = explainMissingSandbox({
    platform: process.platform,
    installed: findBubblewrap() !== undefined,
    osRelease: readOsRelease(),
    appArmorRestricts: (await setting("/proc/sys/kernel/apparmor_restrict_unprivileged_userns")).trim() === "1",
  });
  return { ...sandbox, present: false, ...explanation, details };
}

async function tryIt(): Promise<string | null> {
  const root = await mkdtemp(path.join(tmpdir(), "wheelhouse-probe-"));
  const [folder, scratch, cache] = [path.join(root, "copy"), path.join(root, "scratch"), path.join(root, "cache")];
  try {
    await mkdir(folder);
    await writeFile(path.join(root, "private"), "private");
    const { exitCode, ending, output } = await runConfined(
      { folder, scratch, cache, gitFolders: [], confined: true },
      "echo ok > written && node --version && ! cat ../private",
      { timeoutMs: 15_000 },
    );
    return exitCode === 0 ? null : output.trim() || `The trial command ended as: ${ending}`;
  } finally {
    await rm(root, { recursive: true, force: true });
  }
}
