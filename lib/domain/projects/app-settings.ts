import { z } from "zod";

/** How a project's app is run for checks and previews. */
export const appSettingsSchema = z.object({
  /** One line for `sh`. Null means that we go by what we find in the app's files. */
  start: z.string().nullable(),
  /** Fills a throw-away copy with test data before the app starts. */
  seed: z.string().nullable(),
  /** Test settings, given to the app as environment variables. */
  variables: z.record(z.string(), z.string()),
  /** What the step "Sign in" uses. With no `steps`, it fills in the sign-in form that it finds. */
  account: z.object({ username: z.string(), password: z.string(), steps: z.array(z.string()) }).nullable(),
  /** The owner chose that copies reach the services that the app's settings name, and get no stand-in. */
  usesLiveServices: z.boolean(),
});
export type AppSettings = z.infer<typeof appSettingsSchema>;

export const noAppSettings: AppSettings = {
  start: null,
  seed: null,
  variables: {},
  account: null,
  usesLiveServices: false,
};
