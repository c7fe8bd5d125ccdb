import { promisify } from "node:util";
import { gunzip, gzip } from "node:zlib";
import { z } from "zod";
import { mostKeptBytes } from "../../domain/projects/kept-data";
import { keptTablesSchema } from "./tables/table";

/** `seed` is how the file stood when its copy started, and null if it was not there. */
const keptFileSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("json"), seed: z.string().nullable(), text: z.string() }),
  /** `whole` is the file in base64, where the app made it only once it was used. */
  z.object({ kind: z.literal("sqlite"), tables: keptTablesSchema, whole: z.string().nullable() }),
  /** This `seed` is only a digest. */
  z.object({
    kind: z.literal("other"),
    seed: z.string().nullable(),
    text: z.string(),
    encoding: z.enum(["utf8", "base64"]),
  }),
]);
export type KeptFile = z.infer<typeof keptFileSchema>;

/** What the owner entered, as it differs from the sample data, so that it can be laid over another version's. */
const keptDataSchema = z.object({
  database: keptTablesSchema.nullable(),
  files: z.record(z.string(), keptFileSchema),
  /** Of localStorage, by key. A null `text` says that the owner removed it. */
  browser: z.record(z.string(), z.object({ seed: z.string().nullable(), text: z.string().nullable() })),
});
export type KeptData = z.infer<typeof keptDataSchema>;

export class TooMuchData extends Error {}

export async function packKept(data: KeptData): Promise<Uint8Array> {
  const bytes = await promisify(gzip)(JSON.stringify(data), { level: 1 });
  if (bytes.length > mostKeptBytes) throw new TooMuchData();
  return bytes;
}

export async function keptAsText(bytes: Uint8Array): Promise<string> {
  return (await promisify(gunzip)(bytes, { maxOutputLength: 20 * mostKeptBytes })).toString();
}

export async function unpackKept(bytes: Uint8Array): Promise<KeptData> {
  return keptDataSchema.parse(JSON.parse(await keptAsText(bytes)));
}

/** Many apps store an empty list as they open, which is nothing that the owner entered. */
export function isEmpty({ database, files, browser }: KeptData): boolean {
  const isBlank = (text: string | null): boolean => /^\s*(\[\s*\]|\{\s*\}|null|"")?\s*$/.test(text ?? "");
  const texts = [...Object.values(files), ...Object.values(browser)];
  return !database && texts.every((each) => "text" in each && isBlank(each.text) && isBlank(each.seed));
}
