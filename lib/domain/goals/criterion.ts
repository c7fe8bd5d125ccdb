import { z } from "zod";
import { gateIdSchema } from "../gates/verdict";
import { type CheckSetUp, checkSetUpSchema } from "./check-set-up";
import { flakeSchema } from "./flake";
import { givenFileSchema } from "./given-file";

const checkFileSchema = z.object({ path: z.string(), content: z.string() });
export type CheckFile = z.infer<typeof checkFileSchema>;

/** Its files are kept here, out of the builder's reach, and restored before each run. */
const commandCheckSchema = z.object({
  kind: z.literal("command"),
  /** The tester's files become part of the app; the owner's are only borrowed. */
  author: z.enum(["owner", "tester"]),
  command: z.array(z.string()).min(1),
  files: z.array(checkFileSchema),
  /** The outside services that it fakes. */
  fakes: z.array(z.string()).optional(),
});

/** Red for as long as a gate's check-up still makes this finding. `rule` is its kind, with no `#`. */
const findingCheckSchema = z.object({
  kind: z.literal("finding"),
  gate: gateIdSchema,
  rule: z.string(),
  file: z.string().nullable(),
});
export type FindingCheck = z.infer<typeof findingCheckSchema>;

/** Plain steps, one a line, that the engine itself runs in a browser. */
export const stepsCheckSchema = z.object({
  kind: z.literal("steps"),
  author: z.enum(["owner", "tester"]),
  steps: z.array(z.string()).min(1),
  /** Each set-up and each file of the owner's that the steps name, so that the check is whole once it is a promise. */
  setUps: z.array(checkSetUpSchema).optional(),
  files: z.array(givenFileSchema).optional(),
  /** Its criterion says that something is kept, booked or sent, so the steps pass only if that was stored. */
  mustKeep: z.boolean().optional(),
  /** What the steps type into the fields that the criterion names. Each must be stored. */
  mustHold: z.array(z.string()).optional(),
  /** It is to reach someone else, so the visitor's own browser will not do. */
  mustSend: z.boolean().optional(),
  /** For a promise: these took the place of the steps that first proved it. */
  isFollowed: z.boolean().optional(),
  /** The promise's sentence with these steps, where its own names something by a name that has gone. */
  sentence: z.string().optional(),
});
export type StepsCheck = z.infer<typeof stepsCheckSchema>;

/** A matter of taste: nothing is run, and the owner's yes to the work is the verdict. `isSuggested` until they agree to that. */
const byEyeCheckSchema = z.object({ kind: z.literal("by-eye"), isSuggested: z.boolean().optional() });

/** How a criterion is checked. */
export const checkSchema = z.union([commandCheckSchema, stepsCheckSchema, findingCheckSchema, byEyeCheckSchema]);
export type Check = z.infer<typeof checkSchema>;

export function isByEye({ check }: Pick<Criterion, "check">): boolean {
  return check?.kind === "by-eye" && !check.isSuggested;
}

/** It has no check, or only a suggestion that it needs none. */
export function lacksCheck({ check }: Pick<Criterion, "check">): boolean {
  return check === null || (check.kind === "by-eye" && check.isSuggested === true);
}

export function setUpsOf(check: Check | null): CheckSetUp[] {
  return (check?.kind === "steps" && check.setUps) || [];
}

export function filesOf(check: Check | null | undefined): CheckFile[] {
  return check?.kind === "command" ? check.files : [];
}

export function isByTester(check: Check | null): boolean {
  return check !== null && "author" in check && check.author === "tester";
}

/** What a check does, as one technical line. */
export function checkDetail(check: Check): string {
  if (check.kind === "finding") return `${check.gate} finds no ${check.rule} in ${check.file ?? "the project"}`;
  if (check.kind === "by-eye") return "the owner judges it by eye";
  if (check.kind === "steps") return check.steps.join("; ");
  // The tester gives a line of shell, which is stored behind `sh -c`.
  return check.author === "tester" ? (check.command.at(-1) ?? "") : check.command.join(" ");
}

export const checkRunSchema = z.object({
  outcome: z.enum(["green", "red", "could-not-check"]),
  excerpt: z.string(),
  /** For a red one: the share of its tests or steps that pass all the same. */
  passing: z.number().optional(),
  /** For steps: the one that it stopped at, counting from 1, with what happened there and what might mend it, in plain words. */
  stoppedAt: z.object({ step: z.number(), sentence: z.string(), suggestion: z.string().nullable() }).optional(),
  /** For steps: the id of a picture of the page, with the thing that was checked outlined. */
  picture: z.string().optional(),
  /** For steps: the id of a picture of the page after each one, as far as they got. Null where there was none to take. */
  replay: z.array(z.string().nullable()).optional(),
  /** For steps: the paths that they visited. */
  pages: z.array(z.string()).optional(),
  /** Why it could not be checked, or whether a thing to take out is there, in plain words. */
  cause: z.string().optional(),
  /** What the owner can do about that, when the check itself is not at fault. */
  next: z.string().optional(),
  /** The kinds of service whose stand-ins it used. */
  standIns: z.array(z.string()).optional(),
  /** For steps that must keep something: the most lasting place where it was found afterwards. */
  keptIn: z.enum(["database", "files", "service", "memory", "browser", "unseen", "nowhere"]).optional(),
  /** The outside hosts that the app asked for data, and did not reach. */
  unreached: z.array(z.string()).optional(),
  /** It gave two different answers on the same code. */
  unreliable: z.boolean().optional(),
  /** For a promise that failed, and then passed. */
  flake: flakeSchema.optional(),
});
export type CheckRun = z.infer<typeof checkRunSchema>;

export const criterionSchema = z.object({
  /** Counts from 1, and is never reused within a goal. */
  number: z.number(),
  text: z.string(),
  check: checkSchema.nullable(),
  /** The version that counts as "before": the goal's start, or the work that the owner asked to change. */
  beforeCommit: z.string().nullable(),
  before: checkRunSchema.nullable(),
  /** The latest run on kept work. Null until there is one, and again when the owner asks for a change. */
  after: checkRunSchema.nullable(),
  /** It no longer counts. With no other mark, the owner unticked it when asking for a change. */
  withdrawn: z.boolean(),
  /** Withdrawn because it was not met, and the owner kept the rest. The report must say so. */
  givenUp: z.boolean().optional(),
  /** The owner asked for it as a change to finished work. */
  isChange: z.boolean().optional(),
  /** Withdrawn because the owner took that request back. */
  takenBack: z.boolean().optional(),
  /** The number of a criterion that the owner unticked. This one has the same check, and is green when that fails. */
  takesOut: z.number().optional(),
  /** In a draft: the earlier words that its steps were written for. */
  stepsFor: z.string().optional(),
});
export type Criterion = z.infer<typeof criterionSchema>;

export type CriterionStatus = "proven" | "already-true" | "for-owner" | "unproven";

export function newCriterion(number: number, text: string, check: Check | null = null): Criterion {
  return { number, text, check, beforeCommit: null, before: null, after: null, withdrawn: false };
}

/** Proven takes both halves: red before, green now. */
export function criterionStatus({ check, before, after }: Criterion): CriterionStatus {
  if (isByEye({ check })) return "for-owner";
  if (before?.outcome === "red" && after?.outcome === "green") return "proven";
  if (before?.outcome === "green" && (after === null || after.outcome === "green")) return "already-true";
  return "unproven";
}

/** There is work to do for it. */
export function wantsWork(criterion: Criterion): boolean {
  return criterion.before?.outcome === "red" || isByEye(criterion);
}

/** It has a check, which has not yet come out red or green on the old code. */
export function awaitsFirstRun({ check, before }: Criterion): boolean {
  return check !== null && check.kind !== "by-eye" && (!before || before.outcome === "could-not-check");
}

export function pagesVisited(checks: { run: CheckRun }[]): string[] {
  return [...new Set(checks.flatMap(({ run }) => run.pages ?? []))];
}
