import { rm } from "node:fs/promises";
import { parseArgs } from "node:util";
import { dialSchema, dials } from "../../domain/goals/autonomy";
import { fail, ok, type Result } from "../../domain/problem";
import { readGoalFile } from "../../owner/goals/draft/read-goal-file";
import { submitGoalFile } from "../../owner/goals/draft/submit-goal-file";
import { recordProject } from "../../owner/projects/new/create-project";
import { isUnpriced, modelPrices } from "../../owner/settings/views/prices";
import { recordStandingOrder } from "../../policy/approvals/record-deed";
import { outwaitLocks } from "../../store/database/connection";
import { getGoal } from "../../store/goals/goals";
import { pricesFor } from "../../store/goals/usage";
import { deleteProject, listProjects } from "../../store/projects/projects";
import { connectedBuilder } from "../../store/settings";
import { billingSentence, cautiousPriceSentence } from "../../wording/goals/spend";
import { readLimits } from "../../wording/typed/read-limits";
import { prepareProject } from "../../worker/jobs/prepare-project";
import { followGoal } from "../follow-goal";
import { builderOptions, namedBuilder } from "../named-builder";
import { refuse } from "../output";
import { howToGivePrice, readPriceFlag } from "../price-flag";
import { printRunResult } from "../results/run-result";

const options = {
  goal: { type: "string" },
  dial: { type: "string" },
  ...builderOptions,
  "max-cost": { type: "string" },
  price: { type: "string" },
  "max-time": { type: "string" },
  "max-tokens": { type: "string" },
  "max-tries": { type: "string" },
  "take-back": { type: "boolean", default: false },
  json: { type: "boolean", default: false },
} as const;

const usage = "The form is: wheelhouse run DIR --goal FILE";

/** `wheelhouse run`: one goal, in this process, until it is proven, stops, or needs the owner. */
export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const submitted = await submit(positionals, values);
  if (!submitted.ok) return refuse(submitted.problem, values.json);
  outwaitLocks();
  const goal = await getGoal(submitted.value.goalId);
  process.stderr.write(`${billingSentence(goal.builder, await connectedBuilder())}\n`);
  if ((await modelPrices(goal.builder, await pricesFor(goal))).some(isUnpriced))
    process.stderr.write(`Its price is unknown. ${cautiousPriceSentence} ${howToGivePrice}\n`);
  return printRunResult(await followGoal(submitted.value.goalId), values.json);
}

type Flags = Partial<Record<Exclude<keyof typeof options, "json" | "take-back">, string>> & { "take-back": boolean };

/** All that can be refused is refused before the folder is touched. */
async function submit([folder, ...extra]: string[], flags: Flags): Promise<Result<{ goalId: string }>> {
  if (folder === undefined || extra.length > 0) return fail("This command takes one folder.", usage);
  if (flags.goal === undefined) return fail("No goal file was given.", usage);
  const file = await readGoalFile(flags.goal);
  if (!file.ok) return file;
  const dial = dialSchema.nullable().safeParse(flags.dial?.toLowerCase() ?? null);
  if (!dial.success) return fail(`The dial has no position "${flags.dial}".`, `Choose one of ${dials.join(", ")}.`);
  const builder = namedBuilder(flags);
  if (!builder.ok) return builder;
  const limits = readLimits({
    maxDollars: flags["max-cost"],
    maxMinutes: flags["max-time"],
    maxTokens: flags["max-tokens"],
    maxIterations: flags["max-tries"],
  });
  if (!limits.ok) return limits;
  const price = flags.price === undefined ? ok(undefined) : readPriceFlag(flags.price);
  if (!price.ok) return price;

  const known = await listProjects();
  const project = await recordProject({ kind: "folder", path: folder });
  if (!project.ok) return project;
  const { id, state, source } = project.value;
  const hasBuilder = builder.value !== null || state === "ready" || (await connectedBuilder()) !== null;
  const prepared = hasBuilder ? await prepareProject(id) : noBuilder;
  if (!prepared.ok && !known.some((other) => other.id === id)) {
    await recordStandingOrder({ projectId: id, goalId: null }, "remove-project", { project: project.value.name });
    await deleteProject(id);
    if (source.kind === "zip") await rm(project.value.folder, { recursive: true, force: true });
  }
  if (!prepared.ok) return prepared;
  if (source.kind === "zip") process.stderr.write(`The app from ${source.file} is in ${project.value.folder}\n`);
  const submitted = await submitGoalFile(id, file.value, {
    builder: builder.value,
    dial: dial.data,
    limits: limits.value,
    takeBack: flags["take-back"],
    price: price.value,
  });
  return submitted.ok || submitted.problem.remedy !== "builder-settings" ? submitted : noBuilder;
}

const noBuilder = fail(
  "No builder is connected.",
  "Pass --model-url and --model, or --agent, or connect one in the dashboard.",
);
