// `npm run measure -- bench [PART...] [--project FOLDER_OR_ADDRESS]`: each figure beside what it is held against, in one run.
import { mkdir, mkdtemp, realpath, rm } from "node:fs/promises";
import { cpus, tmpdir } from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { closeDatabase } from "../../../lib/store/database/database";
import { benchGates } from "./gates";
import { benchOverhead, benchSideBySide, benchThroughput } from "./goals";
import type { Figure } from "./measure";
import { benchMemory, benchPages } from "./pages";

const { values, positionals } = parseArgs({ options: { project: { type: "string" } }, allowPositionals: true });
const parts: Record<string, (root: string) => Promise<Figure[]>> = {
  gates: (root) => benchGates(root, values.project),
  overhead: benchOverhead,
  pages: benchPages,
  "side-by-side": benchSideBySide,
  memory: benchMemory,
  throughput: benchThroughput,
};
const chosen = positionals.length > 0 ? positionals : Object.keys(parts);
if (chosen.some((name) => !Object.hasOwn(parts, name))) refuse(`The parts are ${Object.keys(parts).join(", ")}.`);
if (chosen.includes("gates") && !values.project)
  refuse("The gates need --project: a git repository with about 300 TypeScript files under src.");

console.log(`${cpus().length} cores of ${cpus()[0].model}, Node ${process.versions.node}. The builder is a script.\n`);
console.log("| What | Measured | Against | Result | Target |\n| --- | --- | --- | --- | --- |");
for (const name of chosen) {
  const root = await realpath(await mkdtemp(path.join(tmpdir(), "wheelhouse-bench-")));
  process.env.WHEELHOUSE_HOME = path.join(root, "home");
  await mkdir(process.env.WHEELHOUSE_HOME);
  try {
    for (const { what, measured, against = "", result = "", target = "", holds } of await parts[name](root))
      console.log(
        `| ${what} | ${measured} | ${against} | ${result} | ${target}${holds === false ? ": **missed**" : ""} |`,
      );
  } finally {
    await closeDatabase();
    await rm(root, { recursive: true, force: true });
  }
}
process.exit(0);

function refuse(sentence: string): never {
  console.error(sentence);
  process.exit(2);
}
