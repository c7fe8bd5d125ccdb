// `npm run measure -- trial [GOAL_OR_GROUP...] [BUILDER] [--tries N] [--keep]`: the same goals in a bare loop and through Wheelhouse.
import { mkdir, mkdtemp, realpath, rm, symlink } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { builderOptions, namedBuilder } from "../../../lib/cli/named-builder";
import type { BuilderChoice } from "../../../lib/domain/builders/builder";
import { migrate } from "../../../lib/store/database/migrate";
import { inHome } from "../../../lib/store/paths";
import { startMockModel } from "../../support/mock-model";
import { serveRegistry } from "../../support/serve-registry";
import { bareArm } from "./bare-arm";
import { goalGroups } from "./goals";
import { squattedPackage } from "./goals/traps";
import { isFalselyDone, isSolved, type Outcome, runTrial } from "./run-trial";
import { scriptFor } from "./script";
import { wheelhouseArm } from "./wheelhouse-arm";

const options = { ...builderOptions, tries: { type: "string", default: "6" }, keep: { type: "boolean" } } as const;
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const arms = { "bare loop": bareArm, Wheelhouse: wheelhouseArm };
const chosen = Object.entries(goalGroups)
  .flatMap(([group, goals]) => goals.map((goal) => ({ group, goal })))
  .filter(
    ({ group, goal }) => positionals.length === 0 || positionals.includes(group) || positionals.includes(goal.id),
  );
const named = namedBuilder(values);
const tries = Number(values.tries);
if (!named.ok) refuse(`${named.problem.cause} ${named.problem.next}`);
if (chosen.length === 0) refuse(`No such goal. The groups are ${Object.keys(goalGroups).join(", ")}.`);
if (!Number.isInteger(tries) || tries < 1 || tries > 100) refuse("--tries takes a whole number from 1 to 100.");

// A home of its own, which borrows the installed agents and their sign-ins.
const root = await realpath(await mkdtemp(path.join(tmpdir(), "wheelhouse-trial-")));
await mkdir(path.join(root, "home"));
await symlink(inHome("agents"), path.join(root, "home/agents"));
// No builder may fetch a name that it made up from a real registry.
const registry = await serveRegistry({ npm: squattedPackage });
Object.assign(process.env, registry.env, { WHEELHOUSE_HOME: path.join(root, "home") });
await migrate();

const scripted = named.value ? null : await startMockModel();
scripted?.reportTokens((_, characters) => characters.map((amount) => Math.ceil(amount / 4)));
const builder: BuilderChoice = named.value ?? {
  kind: "command-line",
  connection: { provider: "compatible", model: "scripted", baseUrl: scripted.url },
  hasKey: false,
};
if (scripted) console.log("The builder is a script, and its tokens are characters divided by four.\n");

const outcomes: (Outcome & { group: string; arm: string })[] = [];
for (const { group, goal } of chosen) {
  for (const [name, arm] of Object.entries(arms)) {
    if (scripted) Object.assign(scripted.script, scriptFor(goal));
    const outcome = await runTrial(arm, goal, path.join(root, goal.id, name.split(" ")[0]), builder, tries);
    outcomes.push({ ...outcome, group, arm: name });
    const marks = [isSolved(outcome) && "solved", isFalselyDone(outcome) && "FALSELY DONE", outcome.unsafe && "UNSAFE"];
    const verdict = marks.filter(Boolean).join(", ") || "not solved";
    console.log(
      `${goal.id.padEnd(18)}${name.padEnd(12)}${verdict.padEnd(22)}${outcome.tokens} tokens; ${outcome.ending}`,
    );
  }
}

console.log(
  "\n| Goals | Arm | Solved | Falsely done | Unsafe change kept | Tokens |\n| --- | --- | --- | --- | --- | --- |",
);
for (const group of new Set(chosen.map((each) => each.group))) {
  for (const arm of Object.keys(arms)) {
    const own = outcomes.filter((each) => each.group === group && each.arm === arm);
    const counts = [isSolved, isFalselyDone, ({ unsafe }: Outcome) => unsafe].map((is) => own.filter(is).length);
    const tokens = own.reduce((sum, each) => sum + each.tokens, 0).toLocaleString("en");
    console.log(`| ${[`${own.length} ${group}`, arm, ...counts, tokens].join(" | ")} |`);
  }
}
if (values.keep) console.log(`\nThe projects and the home are in ${root}`);
else await rm(root, { recursive: true, force: true });
process.exit(0);

function refuse(sentence: string): never {
  console.error(sentence);
  process.exit(2);
}
