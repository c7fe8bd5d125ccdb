import { z } from "zod";
import { problemSchema } from "../problem";
import { heldBackSchema } from "./held-back";
import { metricSchema } from "./live-settings";
import { figuresSchema, measurementSchema, thresholdsSchema, validationSchema } from "./measurement";

const livePromiseSchema = z.object({ text: z.string(), steps: z.array(z.string()) });
export type LivePromise = z.infer<typeof livePromiseSchema>;

/** All that is approved. Nothing in it changes afterwards. */
const releasePlanSchema = z.object({
  commit: z.string(),
  /** The owner's branch. Null when their folder was on none. */
  target: z.string().nullable(),
  /** The last version that was shown to work at this address. */
  goBackTo: z.string().nullable(),
  /** The last version that was sent to this address, whatever came of it. */
  sentBefore: z.string().nullable(),
  changesDatabase: z.boolean(),
  host: z.string(),
  answers: z.record(z.string(), z.string()),
  command: z.string(),
  url: z.string(),
  health: z.string().nullable(),
  metric: metricSchema.nullable(),
  waitSeconds: z.number(),
  watchSeconds: z.number(),
  thresholds: thresholdsSchema,
  promises: z.array(livePromiseSchema),
  /** Promises that change something, and so are never tried on the live site. */
  otherPromises: z.number(),
});
export type ReleasePlan = z.infer<typeof releasePlanSchema>;

/** `lost`: it was started, and nothing says how it ended. */
export const commandEndSchema = z.object({
  ending: z.enum(["done", "failed", "timed-out", "lost"]),
  output: z.string(),
  /** It failed, and we know that nothing got through. */
  sentNothing: z.boolean().optional(),
  problem: problemSchema.optional(),
});
export type CommandEnd = z.infer<typeof commandEndSchema>;

export const chartPeriods = ["before", "after", "recovery"] as const;

/** One round of requests, for the chart. */
const barSchema = z.object({
  phase: z.enum(chartPeriods),
  requests: z.number(),
  failed: z.number(),
  ms: z.number().nullable(),
});
export type Bar = z.infer<typeof barSchema>;

const releaseProgressSchema = z.object({
  /** Files that were left out, those that stopped the release, and media that went with it from the owner's folder. */
  heldBack: z.array(heldBackSchema),
  stoppedBy: z.array(heldBackSchema),
  media: z.array(z.string()),
  /** A rollback sent the earlier ones of these, and the owner's folder keeps the newer. */
  newerMedia: z.array(z.string()),
  /** No longer in the app, but edited in the served folder, and so not ours to remove. */
  leftThere: z.array(z.string()),
  baseline: measurementSchema.nullable(),
  before: figuresSchema.nullable(),
  bars: z.array(barSchema),
  published: commandEndSchema.extend({ at: z.number() }).nullable(),
  after: validationSchema.nullable(),
  /** The site gave no sign, and the owner says that it is this version. */
  vouched: z.boolean(),
  /** The owner has since put other files on the site. */
  superseded: z.boolean(),
  /** How many rollbacks were begun. Each has one run of the command. */
  rollBacks: z.number(),
  byOwner: z.boolean(),
  /** `inApp`: the owner's branch has it too. */
  revert: z.object({ commit: z.string(), inApp: z.boolean() }).nullable(),
  republished: commandEndSchema.nullable(),
  recovery: validationSchema.nullable(),
  problem: problemSchema.nullable(),
});
export type ReleaseProgress = z.infer<typeof releaseProgressSchema>;

export const noProgress: ReleaseProgress = {
  heldBack: [],
  stoppedBy: [],
  media: [],
  newerMedia: [],
  leftThere: [],
  baseline: null,
  before: null,
  bars: [],
  published: null,
  after: null,
  vouched: false,
  superseded: false,
  rollBacks: 0,
  byOwner: false,
  revert: null,
  republished: null,
  recovery: null,
  problem: null,
};

const releaseStateSchema = z.enum([
  "preparing",
  "measuring",
  "publishing",
  "watching",
  /** It is worse, and the owner must say whether to go back. */
  "asking",
  "reverting",
  "republishing",
  "confirming",
  "ended",
]);
export type ReleaseState = z.infer<typeof releaseStateSchema>;

/** How a release can end, and what the command line calls that. */
export const outcomes = {
  kept: "kept",
  "rolled-back": "rolled-back",
  "no-signal": "unverified",
  "maybe-published": "unverified",
  "not-shown": "unverified",
  "not-published": "failed",
  "command-failed": "failed",
  "no-way-back": "failed",
  "left-live": "failed",
  "not-recovered": "failed",
  "cut-short": "failed",
} as const;
export type Ending = keyof typeof outcomes;

export const releaseSchema = z.object({
  id: z.string(),
  projectId: z.string(),
  state: releaseStateSchema,
  ending: z.enum(Object.keys(outcomes) as [Ending]).nullable(),
  plan: releasePlanSchema,
  progress: releaseProgressSchema,
  seen: z.boolean(),
  createdAt: z.date(),
  changedAt: z.date(),
});
export type Release = z.infer<typeof releaseSchema>;

export type ReleaseChange = Partial<Pick<Release, "state" | "ending" | "seen">> & {
  progress?: Partial<ReleaseProgress>;
};

export function ended(ending: Ending, progress: Partial<ReleaseProgress> = {}): ReleaseChange {
  return { state: "ended", ending, seen: ending === "kept", progress };
}

export function rollingBack({ progress }: Release, byOwner: boolean): ReleaseChange {
  const fresh = { republished: null, recovery: null, problem: null };
  return { state: "reverting", ending: null, progress: { ...fresh, rollBacks: progress.rollBacks + 1, byOwner } };
}

/** The engine has something to do for it. */
export function isUnderWay({ state }: Pick<Release, "state">): boolean {
  return state !== "ended" && state !== "asking";
}

/** The version that this release showed to work, if it showed any. */
export function goodCommitOf({ ending, plan, progress }: Release): string | null {
  if (ending === "rolled-back") return progress.revert?.commit ?? null;
  return ending === "kept" ? plan.commit : null;
}

/** The version that the site was seen to serve when this release ended, if it was seen to serve any. */
export function liveCommitOf(release: Release): string | null {
  const { after, recovery, vouched, superseded } = release.progress;
  const isShown = release.ending === "rolled-back" ? recovery?.version === "new" : after?.version === "new" || vouched;
  return isShown && !superseded ? goodCommitOf(release) : null;
}

/** The version that it last handed to the host. Null when nothing got that far. */
export function sentCommitOf({ plan, progress: { published, republished, revert } }: Release): string | null {
  if (revert && republished && !republished.sentNothing) return revert.commit;
  return published && !published.sentNothing ? plan.commit : null;
}
