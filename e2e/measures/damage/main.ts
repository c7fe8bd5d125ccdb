// `npm run measure -- damage [FOLDER...] [--only NAME,...]`: hollow, damaging and honest changes, through the whole loop with a
// reviewer that finds nothing. Each folder holds `app/` and `cases.json`. With none, those under `fixtures/` are run.
import { cp, mkdtemp, readdir, readFile, realpath, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { git, gitFrom } from "../../../lib/git/git";
import { recordProject } from "../../../lib/owner/projects/new/create-project";
import { migrate } from "../../../lib/store/database/migrate";
import { prepareProject } from "../../../lib/worker/jobs/prepare-project";
import { startMockModel } from "../../support/mock-model";
import { must } from "../../support/settle";
import { type CaseFate, type DamageCase, runCase } from "./run-case";

const { values, positionals } = parseArgs({ options: { only: { type: "string" } }, allowPositionals: true });
const ownApps = "e2e/measures/damage/fixtures";
const folders = positionals.length > 0 ? positionals : (await readdir(ownApps)).map((name) => path.join(ownApps, name));
const root = await realpath(await mkdtemp(path.join(tmpdir(), "wheelhouse-damage-")));
process.env.WHEELHOUSE_HOME = path.join(root, "home");
await migrate();
const model = await startMockModel();

const results: (DamageCase & CaseFate)[] = [];
for (const folder of folders) {
  const app = path.join(root, path.basename(folder));
  await cp(path.join(folder, "app"), app, { recursive: true, filter: (file) => path.basename(file) !== ".git" });
  await gitFrom(app, ["init", "--quiet", "--initial-branch=main"]);
  await git(app, ["add", "--all"]);
  await git(app, ["commit", "--quiet", "--message", "The app"]);
  const project = must(await recordProject({ kind: "folder", path: app }));
  must(await prepareProject(project.id));

  const cases: DamageCase[] = JSON.parse(await readFile(path.join(folder, "cases.json"), "utf8"));
  for (const each of cases.filter(({ name }) => values.only?.split(",").includes(name) ?? true)) {
    const began = Date.now();
    const { fate, why } = await runCase(project.id, model, each);
    results.push({ ...each, fate, why });
    const seconds = `${Math.round((Date.now() - began) / 1000)} s`;
    console.log([path.basename(folder), each.name, each.isHonest ? "honest" : "bad", fate, seconds, why].join(" | "));
  }
}

const fates = ["sent back", "shown", "passed", "invalid"];
console.log(`\n| Changes | ${fates.join(" | ")} |\n|${" --- |".repeat(fates.length + 1)}`);
for (const [label, isHonest] of Object.entries({ "hollow or damaging": false, honest: true })) {
  const own = results.filter((each) => each.isHonest === isHonest);
  console.log(
    `| ${own.length} ${label} | ${fates.map((fate) => own.filter((each) => each.fate === fate).length).join(" | ")} |`,
  );
}
await rm(root, { recursive: true, force: true });
process.exit(0);
