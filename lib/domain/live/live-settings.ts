import { z } from "zod";
import { heldBackSchema } from "./held-back";

/** A number that the site gives at an address, and how far it may move the wrong way, as a share of what it was. */
export const metricSchema = z.object({ url: z.string(), better: z.enum(["higher", "lower"]), tolerance: z.number() });
export type Metric = z.infer<typeof metricSchema>;

const publishingSchema = z.object({
  /** The id of one of `lib/release/hosts`. */
  host: z.string(),
  /** What the owner typed to fill in the command. Secrets are kept elsewhere. */
  answers: z.record(z.string(), z.string()),
  /** What the owner has said may go to this host all the same. */
  allowed: z.array(heldBackSchema),
});
export type Publishing = z.infer<typeof publishingSchema>;

export const mostWatchSeconds = 3600;
export const lookIntervals = [5, 60, 1440] as const;

export const liveSettingsSchema = z.object({
  publishing: publishingSchema.nullable(),
  url: z.string().nullable(),
  /** A path on the site. */
  health: z.string().nullable(),
  metric: metricSchema.nullable(),
  logFile: z.string().nullable(),
  /** For a host that goes on working after the command has ended. */
  waitSeconds: z.number(),
  watchSeconds: z.number(),
  lookEveryMinutes: z.number().nullable(),
  onProblem: z.enum(["draft", "start"]),
});
export type LiveSettings = z.infer<typeof liveSettingsSchema>;

export const noLiveSettings: LiveSettings = {
  publishing: null,
  url: null,
  health: null,
  metric: null,
  logFile: null,
  waitSeconds: 0,
  watchSeconds: 300,
  lookEveryMinutes: null,
  onProblem: "draft",
};
