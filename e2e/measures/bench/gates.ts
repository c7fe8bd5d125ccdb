import { appendFile, cp, readdir } from "node:fs/promises";
import path from "node:path";
import { execa, execaNode } from "execa";
import { readChange } from "../../../lib/analysis/code/change";
import type { ToolRunner } from "../../../lib/checkout/checkout";
import { noGateSettings } from "../../../lib/domain/gates/gate-settings";
import { gateIdsWhere } from "../../../lib/gates/gates";
import { runGates } from "../../../lib/gates/run-gates";
import { gitVersion } from "../../../lib/git/version";
import { runConfined } from "../../../lib/sandbox/run-confined";
import { bin } from "../../support/launch-wheelhouse";
import { atMost, type Figure, faster, median, showMs, timed } from "./measure";
import { timeStandAloneTools } from "./stand-alone-tools";

const only = gateIdsWhere(
  ({ evidence, blocks }) => evidence === "files" || (evidence === "goal" && blocks === "never"),
);
const changesTimed = 7;

/** The static gates on the project's own latest three-file commits, as it is and at ten times the size. */
export async function benchGates(root: string, source: string): Promise<Figure[]> {
  const folder = path.join(root, "project");
  await execa("git", ["clone", "--quiet", source, folder]);
  const git = async (...args: string[]): Promise<string> =>
    (await execa("git", ["-c", "user.name=Bench", "-c", "user.email=bench@example.com", ...args], { cwd: folder }))
      .stdout;
  const commits = threeFileCommits(await git("log", "--no-merges", "--format=%x00%H", "--name-status", "-n", "2000"));
  const tools = await timeStandAloneTools(path.join(root, "tools"), folder);

  // From before all the changes, each of which would otherwise be a copy.
  await git("checkout", "--quiet", "--force", "--detach", `${commits[0]}^`);
  await addNineCopies(folder);
  await git("add", "copies");
  await git("commit", "--quiet", "--message", "Nine copies");
  const copies = await git("rev-parse", "HEAD");

  const timeAll = async (isTenfold: boolean): Promise<{ command: number; worker: number }> => {
    const [command, worker]: number[][] = [[], []];
    for (const commit of commits) {
      await git("checkout", "--quiet", "--force", "--detach", `${commit}^`);
      if (isTenfold) await git("checkout", copies, "--", "copies");
      await git("commit", "--quiet", "--allow-empty", "--message", "Before");
      await git("cherry-pick", "--no-commit", commit);
      // Or the worker would know these files by their content the second time round.
      for (const file of (await git("diff", "--cached", "--name-only")).split("\n"))
        await appendFile(path.join(folder, file), `// ${isTenfold ? "Tenfold" : "Plain"}\n`);
      await git("commit", "--quiet", "--all", "--message", "The change");
      command.push(await timed(() => checkAsCommand(folder)));
      worker.push(await timed(() => checkAsWorker(folder)));
    }
    console.error(`As a command: ${command.map(showMs).join(", ")}. In a worker: ${worker.map(showMs).join(", ")}.`);
    // The first only warms the worker up.
    return { command: median(command.slice(1)), worker: median(worker.slice(1)) };
  };
  const [plain, tenfold] = [await timeAll(false), await timeAll(true)];
  return [
    faster("static gates, as `wheelhouse check`", plain.command, tools, 20),
    faster("the same, in a running worker", plain.worker, tools, 100),
    atMost("at ten times the size, as `wheelhouse check`", tenfold.command, plain.command, 2),
    atMost("at ten times the size, in a running worker", tenfold.worker, plain.worker, 2),
  ];
}

function threeFileCommits(log: string): string[] {
  const commits = log
    .split("\0")
    .map((entry) => entry.split("\n").filter(Boolean))
    .filter(([, ...files]) => files.length === 3 && files.every((file) => /^[AM]\tsrc\/.*\.tsx?$/.test(file)))
    .map(([id]) => id);
  if (commits.length <= changesTimed) throw new Error("Too few commits change just three TypeScript files under src.");
  return commits.slice(0, changesTimed + 1).reverse();
}

/** Each file gets a line of its own, so that no cache by content takes the copies for one. */
async function addNineCopies(folder: string): Promise<void> {
  for (let number = 1; number <= 9; number++) {
    const copy = path.join(folder, "copies", String(number));
    await cp(path.join(folder, "src"), copy, { recursive: true });
    for (const file of await readdir(copy, { recursive: true }))
      if (/\.tsx?$/.test(file)) await appendFile(path.join(copy, file), `// Copy ${number}\n`);
  }
}

async function checkAsCommand(folder: string): Promise<void> {
  const args = ["check", folder, "--base", "HEAD^", "--only", only.join(), "--json"];
  const { exitCode, stdout } = await execaNode(bin, args, { reject: false, ipc: false, timeout: 30_000 });
  if (![0, 1].includes(exitCode) || /broke-down|"error":/.test(stdout)) throw new Error(stdout);
}

/** As the loop judges a try: two trees of git's, in a copy that needs no install. */
async function checkAsWorker(folder: string): Promise<void> {
  const change = await readChange(...(await Promise.all([gitVersion(folder, "HEAD^"), gitVersion(folder, "HEAD")])));
  const sandbox = {
    folder,
    scratch: `${folder}-scratch`,
    cache: `${folder}-scratch`,
    gitFolders: [],
    confined: true,
  };
  const copy: ToolRunner = { ...sandbox, run: ({ command, ...options }) => runConfined(sandbox, command, options) };
  const subject = {
    change,
    settings: noGateSettings,
    confined: true,
    commands: async () => null,
    installedCopy: async () => ({ ok: true, value: copy }) as const,
  };
  const verdicts = JSON.stringify(await runGates(subject, { only }));
  if (verdicts.includes("broke-down")) throw new Error(verdicts);
}
