import { z } from "zod";
import { noCommands, projectCommandsSchema } from "./commands";

/** How a part is put on show. */
const startSchema = z.discriminatedUnion("kind", [
  /** Plain files, served by us. `root` is relative to the part's folder, and `frontPage` to `root`. */
  z.object({ kind: z.literal("files"), root: z.string(), frontPage: z.string() }),
  z.object({
    /** A development server builds each page as it is asked for, and keeps no data in its memory. */
    kind: z.enum(["dev-server", "server"]),
    /** One line for `sh`, run in the part's folder. It may use `$PORT`. */
    command: z.string(),
    /** The port that the app's code expects it on. Null when any will do. */
    port: z.number().int().nullable(),
  }),
]);
export type Start = z.infer<typeof startSchema>;

export const partSchema = z.object({
  /** Relative to the project's folder, and empty for that folder itself. Its commands run there. */
  folder: z.string(),
  /** The id of its stack, such as "next" or "flask". */
  stack: z.string(),
  language: z.enum(["node", "python", "html", "unknown"]),
  /** A noun phrase for the owner, such as "a React site". */
  description: z.string(),
  packageManager: z.enum(["npm", "pnpm", "yarn", "bun", "pip", "uv", "poetry"]).nullable(),
  commands: projectCommandsSchema,
  /** Null for a part that is only installed or checked, and for one that we found no way to start. */
  start: startSchema.nullable(),
  /** Its files say that it has pages, whether or not we can start it. A visitor sees the first such part that starts. */
  hasPages: z.boolean(),
  /** A site whose build is a program for a host to run, and not only files. */
  rendersOnServer: z.boolean().optional(),
});
export type Part = z.infer<typeof partSchema>;

/** One step towards a database's tables. */
export const tableStepSchema = z.discriminatedUnion("kind", [
  /** The app's own migrations, relative to the project's folder, in the order that they apply. */
  z.object({
    kind: z.literal("files"),
    files: z.array(z.string()),
    /** No tool ran these: they were pasted into a console, so parts may be out of date. */
    isLoose: z.boolean().optional(),
    /** A goal's work adds these, so they have yet to run on the live database. It would forgive them nothing. */
    isNew: z.boolean().optional(),
    /** Rows and not tables. These run last, and may be edited. */
    isSeed: z.boolean().optional(),
  }),
  /** The app's own way to make them, as one line for `sh`. */
  z.object({ kind: z.literal("command"), folder: z.string(), command: z.string() }),
  /** Tables that no migration makes, worked out from the app's code or by the set-up turn. */
  z.object({ kind: z.literal("inferred"), sql: z.string(), tables: z.array(z.string()) }),
]);
export type TableStep = z.infer<typeof tableStepSchema>;

export const serviceSchema = z.object({
  /** That of one of `lib/checkout/services/known`. */
  kind: z.string(),
  /** The live service's hosts, where the app's files name them. The stand-in answers in their place. */
  hosts: z.array(z.string()),
  tables: z.array(tableStepSchema),
  /** Of each file in `tables`, by its path. */
  digests: z.record(z.string(), z.string()).optional(),
  /** Migrations that a goal's work has changed, though the live database will never run them again. */
  rewritten: z.array(z.string()).optional(),
  /** The app reaches Postgres through Neon's serverless driver. */
  usesNeon: z.boolean().optional(),
  /** The driver that SQLAlchemy must find named in the database's address. */
  driver: z.enum(["asyncpg", "psycopg"]).optional(),
  /** The file in which the app keeps its data in memory after all, as Replit's template does until it is changed. */
  memoryStore: z.string().optional(),
  /** What the app uses of Supabase and the stand-in does not do. */
  lacks: z.array(z.enum(["realtime", "functions"])).optional(),
  /**
   * Tables whose changes the owner's own version listens to, though no file publishes any: they were switched on in
   * Supabase's dashboard, where we cannot look. "*" stands for any.
   */
  publishedByHand: z.array(z.string()).optional(),
  /** SHA-256 of each Supabase service key that is written in the app's files. */
  serviceKeyHashes: z.array(z.string()).optional(),
});
export type Service = z.infer<typeof serviceSchema>;

export const settingSchema = z.object({
  name: z.string(),
  /**
   * `service`: ours, and `value` names which of its facts. `placeholder`: `value` is a harmless one that we made up.
   * `app`: the app's own files give it one. `owner`: only the owner can, and the app may well run without. Once they
   * have, `value` says where: it never holds theirs.
   */
  source: z.enum(["service", "placeholder", "app", "owner"]),
  value: z.string().nullable(),
});
export type Setting = z.infer<typeof settingSchema>;

export const sampleAccountSchema = z.object({
  name: z.string(),
  email: z.string(),
  password: z.string(),
  /** Where the app's sign-in form does not ask for the email. */
  username: z.string().optional(),
});
export type SampleAccount = z.infer<typeof sampleAccountSchema>;

/** What the database holds at the start of every check. The accounts are made first. */
export const sampleSchema = z.object({
  accounts: z.array(sampleAccountSchema),
  sql: z.string(),
  /** Run before each start of the app, for data that only its own code can make. It reaches no host. */
  command: z.object({ folder: z.string(), command: z.string() }).optional(),
  /** For a sign-in form that we do not find by ourselves. */
  signInSteps: z.array(z.string()).optional(),
});
export type Sample = z.infer<typeof sampleSchema>;

export const noSample: Sample = { accounts: [], sql: "" };

/** How an app runs. It is stored with the project, and frozen for a goal. */
export const appSpecSchema = z.object({
  /** They install, and are checked, in this order. */
  parts: z.array(partSchema),
  services: z.array(serviceSchema),
  settings: z.array(settingSchema),
  sample: sampleSchema,
  /** What of all this is a set-up turn's, in the owner's words. */
  setUpNotes: z.array(z.string()).optional(),
  /** The exact addresses of fonts, styles, scripts and pictures on public CDNs, as the owner's own version names them. */
  cdnAddresses: z.array(z.string()),
});
export type AppSpec = z.infer<typeof appSpecSchema>;

export function tableFiles(steps: TableStep[]): string[] {
  return steps.flatMap((step) => (step.kind === "files" ? step.files : []));
}

/** The part whose pages a visitor sees. */
export function frontPart({ parts }: Pick<AppSpec, "parts">): Part | undefined {
  return parts.find(({ hasPages, start }) => hasPages && start) ?? parts.find(({ start }) => start);
}

export const emptySpec: AppSpec = { parts: [], services: [], settings: [], sample: noSample, cdnAddresses: [] };

/** A folder that is no known kind of app, for commands that someone gives it. */
export function plainPart(folder: string): Part {
  const kind = { stack: "unknown", language: "unknown", description: "a folder of files" } as const;
  return { ...kind, folder, packageManager: null, commands: noCommands, start: null, hasPages: false };
}
