import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import path from "node:path";
import { buffer } from "node:stream/consumers";
import { z } from "zod";
import { readSteps } from "../../../browser/grammar/read-steps";
import { stepFaultWords } from "../../../browser/grammar/step-fault";
import { isSameName } from "../../../domain/goals/check-set-up";
import type { FileToUpload } from "../../../domain/goals/given-file";
import { limits } from "../../../domain/goals/limits";
import { type Failure, fail, ok, type Result } from "../../../domain/problem";
import { quoted } from "../../../wording/count";
import { pathTooLong, tooLong } from "../../../wording/typed/too-long";
import { checkCriteriaLimits, checkGoalText, noCriteria } from "./check-text";
import { readGivenFiles } from "./read-given-files";

const text = z.string().trim().min(1, "It is empty");

// Strict, so that a misspelt key is named and not silently left out.
const criterionSchema = z.strictObject({
  text,
  check: z
    .strictObject({
      command: z.array(z.string()).min(1).optional(),
      steps: z.array(z.string()).optional(),
      byEye: z.boolean().optional(),
    })
    .nullish(),
});
const taskSchema = z.strictObject({
  title: text.max(limits.goalCharacters),
  files: z.array(text.max(limits.pathCharacters)).max(limits.taskFiles).default([]),
  kind: text.max(limits.commandCharacters).nullish(),
  verifier: text.max(limits.commandCharacters).nullish(),
});
const goalFileSchema = z.strictObject({
  $schema: z.string().optional(),
  goal: z.string().default(""),
  files: z.array(text.max(limits.pathCharacters)).optional(),
  setups: z.record(text.max(limits.nameCharacters), z.array(z.string())).optional(),
  criteria: z
    .array(z.preprocess((given) => (typeof given === "string" ? { text: given } : given), criterionSchema))
    .default([]),
  tasks: z.array(taskSchema).max(limits.tasks).nullish(),
});
export type GoalFile = Omit<z.infer<typeof goalFileSchema>, "files"> & { files?: FileToUpload[] };

export async function readGoalFile(file: string): Promise<Result<GoalFile>> {
  const json = await readJson(file);
  if (!json.ok) return json;
  const parsed = goalFileSchema.safeParse(json.value);
  if (!parsed.success) return wrongShape(parsed.error);

  const { criteria } = parsed.data;
  const goal = checkGoalText(parsed.data.goal);
  if (!goal.ok) return goal;
  if (criteria.length === 0) return noCriteria;
  const withinLimits = checkCriteriaLimits(criteria.map((criterion) => criterion.text));
  if (!withinLimits.ok) return withinLimits;
  const [mistake] = criteria.flatMap((criterion) => mistakeIn(criterion) ?? []);
  if (mistake) return mistake;
  const names = Object.keys(parsed.data.setups ?? {});
  if (names.length > limits.setUps) return fail(`A goal can have up to ${limits.setUps} set-ups.`, "Leave some out.");
  const twice = names.find((name, at) => names.findIndex((other) => isSameName(name, other)) < at);
  if (twice) return fail(`Two of the set-ups are called ${quoted(twice)}.`, "Give one another name.");
  const { files: listed, ...rest } = parsed.data;
  if (!listed) return ok({ ...rest, goal: goal.value });
  const files = await readGivenFiles(listed, path.dirname(file));
  return files.ok ? ok({ ...rest, goal: goal.value, files: files.value }) : files;
}

function mistakeIn({ text, check }: GoalFile["criteria"][number]): Failure | null {
  if ((check?.command?.join(" ").length ?? 0) > limits.checkCommandCharacters)
    return tooLong(`The command for ${quoted(text)}`, limits.checkCommandCharacters);
  if (check?.byEye && (check.steps || check.command))
    return fail(`${quoted(text)} is to be judged by eye, and has a check too.`, "Keep one of the two.");
  if (!check?.steps) return null;
  if (check.command) return fail(`${quoted(text)} has both steps and a command.`, "Keep one of the two.");
  const { lines, faults } = readSteps(check.steps);
  const [fault] = faults;
  if (!fault) return null;
  return fail(
    `The steps for ${quoted(text)} have a mistake. ${stepFaultWords(fault)}`,
    "The words that steps can use are in docs/steps.md.",
    { details: lines[fault.step - 1] },
  );
}

async function readJson(file: string): Promise<Result<unknown>> {
  if (file.length > limits.pathCharacters) return pathTooLong;
  const found = await stat(file).catch(() => null);
  if (!found || found.isDirectory())
    return fail(`There is no goal file at ${quoted(file, 200)}.`, "Check the path after --goal.");
  let source: string;
  try {
    // A pipe has no size to go by, so reading stops one byte past the limit.
    const bytes = await buffer(createReadStream(file, { end: limits.goalFileBytes }));
    if (bytes.length > limits.goalFileBytes)
      return fail("The goal file is larger than 1 MB.", "Check that it is the right file.");
    source = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch (error) {
    return fail("The goal file could not be read as UTF-8 text.", "Save it with the UTF-8 encoding.", {
      details: String(error),
    });
  }
  try {
    return ok(JSON.parse(source));
  } catch (error) {
    return fail(
      `The goal file is not valid JSON: ${(error as Error).message}.`,
      "Look for curly quotes, a comment or a stray comma.",
    );
  }
}

function wrongShape({ issues: [issue] }: z.ZodError): Failure {
  const place = z.core.toDotPath(issue?.path ?? []) || "its top level";
  return fail(
    `The goal file has a mistake at ${place}: ${issue?.message}.`,
    "Compare it with the example in docs/command-line.md.",
  );
}
