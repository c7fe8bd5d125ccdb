import { createHash, randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { mkdir, readFile, rename, stat, writeFile } from "node:fs/promises";
import path from "node:path";
import { z } from "zod";

const Label = z.object({
  type: z.string(),
  foundAt: z.string(),
  /** The addresses in the file, as written. */
  names: z.array(z.string()),
});
export type Label = z.infer<typeof Label>;

export type KeptFiles = {
  label(address: string): Label | null;
  body(address: string): Promise<Buffer | null>;
  keep(address: string, label: Label, body: Buffer): Promise<void>;
  /** Of an address, or of a whole origin. */
  noteFailure(what: string): Promise<void>;
  failedLately(what: string): Promise<boolean>;
};

const failureMs = 5 * 60_000;

/** Fetched files in a folder that several processes share. */
export function openKeptFiles(folder: string): KeptFiles {
  const fileOf = (address: string, ending: string): string =>
    path.join(folder, `${createHash("sha256").update(address).digest("hex")}.${ending}`);

  const writeWhole = async (file: string, content: string | Buffer): Promise<void> => {
    const draft = `${file}.${randomUUID()}`;
    await mkdir(folder, { recursive: true });
    await writeFile(draft, content);
    await rename(draft, file);
  };

  return {
    label(address) {
      try {
        return Label.parse(JSON.parse(readFileSync(fileOf(address, "json"), "utf8")));
      } catch {
        return null;
      }
    },
    body: (address) => readFile(fileOf(address, "body")).catch(() => null),
    async keep(address, label, body) {
      await writeWhole(fileOf(address, "body"), body);
      await writeWhole(fileOf(address, "json"), JSON.stringify(label));
    },
    noteFailure: (what) => writeWhole(fileOf(what, "failed"), ""),
    async failedLately(what) {
      const failure = await stat(fileOf(what, "failed")).catch(() => null);
      return failure !== null && Date.now() - failure.mtimeMs < failureMs;
    },
  };
}
