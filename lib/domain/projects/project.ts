import { z } from "zod";
import { gateSettingsSchema, noGateSettings } from "../gates/gate-settings";
import { dialSchema } from "../goals/autonomy";
import { defaultProjectLimits, projectLimitsSchema } from "../goals/loop-design";
import { liveSettingsSchema, noLiveSettings } from "../live/live-settings";
import { problemSchema } from "../problem";
import { appSettingsSchema, noAppSettings } from "./app-settings";
import { appSpecSchema } from "./app-spec";
import { projectCommandsSchema } from "./commands";
import { appLookSchema } from "./first-page";
import { setUpSchema } from "./set-up";

const starterIdSchema = z.enum(["web-app", "website", "practice"]);
export type StarterId = z.infer<typeof starterIdSchema>;

const projectSourceSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("folder") }),
  z.object({ kind: z.literal("git"), address: z.string() }),
  z.object({ kind: z.literal("zip"), file: z.string(), sha256: z.string() }),
  z.object({ kind: z.literal("starter"), starter: starterIdSchema }),
]);

export const projectSchema = z.object({
  id: z.string(),
  name: z.string(),
  /** The owner's folder: a real path, with links resolved. */
  folder: z.string(),
  source: projectSourceSchema,
  state: z.enum(["preparing", "ready", "failed"]),
  problem: problemSchema.nullable(),
  /** What we found the last time that we looked, without the owner's corrections. */
  spec: appSpecSchema.nullable(),
  setUp: setUpSchema.nullable(),
  look: appLookSchema.nullable(),
  /** The owner's corrections. Null means that we go by what we find at the start of each goal. */
  commands: projectCommandsSchema.nullable(),
  /** Private files that the owner lets us copy into working copies. They are never committed. */
  sharedFiles: z.array(z.string()),
  /** The owner agreed to go on where this computer has no sandbox. */
  unconfinedConsent: z.boolean(),
  dial: dialSchema,
  /** Paths that always ask before they are changed, as patterns. Null means the default ones. */
  forbiddenZones: z.array(z.string()).nullable(),
  /** The only hosts that the project's code and the builder's commands can reach. */
  allowedHosts: z.array(z.string()),
  gateSettings: gateSettingsSchema.nullable().transform((settings) => settings ?? noGateSettings),
  appSettings: appSettingsSchema.nullable().transform((settings) => settings ?? noAppSettings),
  limits: projectLimitsSchema.nullable().transform((limits) => limits ?? defaultProjectLimits),
  live: liveSettingsSchema.nullable().transform((settings) => settings ?? noLiveSettings),
  createdAt: z.date(),
});
export type Project = z.infer<typeof projectSchema>;

export function isPractice({ source }: Pick<Project, "source">): boolean {
  return source.kind === "starter" && source.starter === "practice";
}

/** Differs whenever a copy would run in another way. A site, a file or a consent that the owner takes back must not live on in one. */
export function howItRuns({
  appSettings,
  commands,
  setUp,
  allowedHosts,
  sharedFiles,
  unconfinedConsent,
}: Project): string {
  return JSON.stringify([
    { ...appSettings, account: null },
    commands,
    setUp,
    allowedHosts,
    sharedFiles,
    unconfinedConsent,
  ]);
}
