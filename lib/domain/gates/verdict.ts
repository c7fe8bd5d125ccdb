import { z } from "zod";

/** `lib/gates/gates.ts` adds `id` to this, from its list. */
// biome-ignore lint/suspicious/noEmptyInterface: only an interface can be added to from another file.
export interface GateList {}
export type GateId = GateList["id"];

/** Any text is taken, so that a stored verdict outlives its gate. */
export const gateIdSchema = z.custom<GateId>((id) => typeof id === "string");

export const findingSchema = z.object({
  file: z.string().nullable(),
  line: z.number().nullable(),
  /** The kind of fault. What follows a `#` tells two faults of one kind apart. */
  rule: z.string(),
  /** For the owner. It is the same whenever the same fault comes back, which is how a repeat is known. */
  headline: z.string(),
  /** For the builder, and under Details. */
  detail: z.string(),
  /** What would put it right, as a plain order that can stand as a goal. Without it, the gate's own holds. */
  fix: z.string().optional(),
  /** For a check that is partly met: the share of its tests or steps that pass. */
  passing: z.number().optional(),
  /** The id of a picture that shows it. */
  picture: z.string().optional(),
  /** For a fault that is a difference: the page that it is on, and the id of a picture from before the work. */
  page: z.string().optional(),
  pictureBefore: z.string().optional(),
  /** `minor` stops nothing, and goes on the to-do list. `for-owner` stops the work unless the owner allows it. */
  standing: z.enum(["minor", "for-owner"]).optional(),
});
export type Finding = z.infer<typeof findingSchema>;

/** A file that a gate did not read, or not all of. */
const leftOutSchema = z.object({
  file: z.string(),
  reason: z.enum([
    "too-large",
    /** In a folder on disk, and closed to us. */
    "unreadable",
    /** A picture, a font or the like. */
    "not-text",
    /** Named like code or settings, but not text. */
    "garbled",
    /** A link that leads out of the project. It is never followed. */
    "link",
    /** Minified, among the project's own source. */
    "minified",
    /** Minified, and named or placed like a tool's output. */
    "bundle",
    "unparsed",
    /** Our parser got through only part of it, and the change is not to blame. */
    "partly-parsed",
    "other-language",
    /** A folder of installed packages or a tool's output. */
    "installed",
  ]),
});
export type LeftOut = z.infer<typeof leftOutSchema>;

/** One page on each side of the work, by the ids of its pictures. A page that is new has none from before. */
const pagePairSchema = z.object({
  page: z.string(),
  /** The name of the sample account that saw it. Null for a visitor who is not signed in. */
  seenBy: z.string().nullable(),
  before: z.string().nullable(),
  after: z.string(),
});
export type PagePair = z.infer<typeof pagePairSchema>;

export const verdictSchema = z.object({
  id: gateIdSchema,
  title: z.string(),
  why: z.string(),
  /** What would put a failure right, as a plain order. */
  fix: z.string(),
  blocking: z.boolean(),
  status: z.enum(["pass", "fail", "warn", "could-not-check", "not-applicable"]),
  /** What was found, and how much was looked at. */
  headline: z.string(),
  findings: z.array(findingSchema),
  leftOut: z.array(leftOutSchema),
  /** What the owner is shown where a criterion is theirs to judge by eye. */
  pagePairs: z.array(pagePairSchema).optional(),
});
export type Verdict = z.infer<typeof verdictSchema>;

/** A blocking gate that could not check keeps nothing, just like one that failed. */
export function blocks(verdict: Verdict): boolean {
  return verdict.blocking && (verdict.status === "fail" || verdict.status === "could-not-check");
}

export function isMinor({ standing }: Finding): boolean {
  return standing === "minor";
}

/** Its rule, less what tells two faults of one kind apart. */
export function kindOf({ rule }: Pick<Finding, "rule">): string {
  return rule.replace(/#.*/s, "");
}

/** What only the owner may allow among the changes to the app's tests and checks. */
export function testChangesIn(verdicts: Verdict[]): Finding[] {
  const findings = verdicts.find(({ id }) => id === "test-integrity")?.findings ?? [];
  return findings.filter(({ standing }) => standing === "for-owner");
}

/** The first promise that the work breaks. It means more to the owner than the test that breaks along with it. */
export function brokenPromiseIn(verdicts: Verdict[]): Finding | undefined {
  return verdicts.find(({ id }) => id === "proof")?.findings.find((finding) => kindOf(finding) === "promise-broken");
}

/** The kinds of finding by which any gate says that it came to no answer, on the whole or on one file. */
const noAnswer = ["could-not-check", "broke-down", "left-out"];
/** Those by which it names a part that it did not get to see. */
const notSeen = ["pages-left-out", "not-asked", "offline"];
/** As a doubt for the owner, each of these is about one package. As a note, it is about our own look. */
const notLookedUp = ["flaws-unknown", "age-unknown", "scanner-gap", "too-many"];

export function isNoAnswer(finding: Finding): boolean {
  return noAnswer.includes(kindOf(finding));
}

/** It says that something was not checked, not that something is wrong. */
export function isGap({ status }: Pick<Verdict, "status">, finding: Finding): boolean {
  if (isNoAnswer(finding) || notSeen.includes(kindOf(finding))) return true;
  return isMinor(finding) ? notLookedUp.includes(kindOf(finding)) : status === "could-not-check";
}
