import path from "node:path";
import type { ScannerId } from "../../domain/gates/scanner";
import { runConfined } from "../../sandbox/run-confined";
import { probeSandbox } from "../../sandbox/walls/probe-sandbox";
import { withPrivateFolder } from "../../sandbox/with-private-folder";
import { type Installation, installationAt } from "./installation";
import type { InstalledScanner, Scanner } from "./scanner";
import { scanners } from "./scanners";

const lookMs = 3000;
const answerMs = 15_000;

/** Looks that have not come back. A folder on a dead network drive gets one, not one for each step. */
const stuck = new Set<string>();
const chosen = new Map<string, Promise<Installation | undefined>>();

/** Null when it is not installed. That costs one look in each folder of the path, and starts no program. */
export async function findScanner({ name, program }: Scanner): Promise<InstalledScanner | null> {
  // `npx` puts a project's own programs on the path.
  const folders = (process.env.PATH ?? "")
    .split(path.delimiter)
    .filter((folder) => path.isAbsolute(folder) && !folder.includes("node_modules") && !stuck.has(folder));
  const found = await Promise.all([...new Set(folders)].map((folder) => lookIn(folder, program)));
  const copies = [...new Map(found.flatMap((each) => (each ? [[each.program, each] as const] : []))).values()];
  // If none answers, the first is still the user's scanner, and running it says what is wrong.
  const installation = (copies.length > 1 ? await firstThatAnswers(copies) : undefined) ?? copies[0];
  return installation ? { name, ...installation } : null;
}

export async function installedScanners(): Promise<ScannerId[]> {
  const found = await Promise.all(scanners.map(findScanner));
  return scanners.filter((_, index) => found[index]).map(({ id }) => id);
}

function lookIn(folder: string, name: string): Promise<Installation | null> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => {
      stuck.add(folder);
      resolve(null);
    }, lookMs);
    installationAt(path.join(folder, name))
      .catch(() => null)
      .then((installation) => {
        clearTimeout(timer);
        stuck.delete(folder);
        resolve(installation);
      });
  });
}

function firstThatAnswers(copies: Installation[]): Promise<Installation | undefined> {
  const key = JSON.stringify(copies);
  const choice = chosen.get(key) ?? tryAll(copies);
  chosen.set(key, choice);
  return choice;
}

/** All at once, so that copies that hang cost one time limit between them. */
async function tryAll(copies: Installation[]): Promise<Installation | undefined> {
  const confined = (await probeSandbox()).present;
  const answers = await Promise.all(
    copies.map(({ program, readable, env }) =>
      withPrivateFolder((folder) => {
        const sandbox = { folder, scratch: folder, cache: folder, gitFolders: [], confined };
        return runConfined(sandbox, [program, "--help"], { readable, env, timeoutMs: answerMs });
      }),
    ),
  );
  return copies.find((_, index) => answers[index]?.exitCode === 0);
}
