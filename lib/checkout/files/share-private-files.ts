import { readFile } from "node:fs/promises";
import path from "node:path";
import { parseEnv } from "node:util";
import type { Service } from "../../domain/projects/app-spec";
import type { Project } from "../../domain/projects/project";
import { placeFile } from "../../git/copies/inside";
import { factFor } from "../services/service-facts";

const holdsVariables = /(^|\/)\.env($|\.)|\.env$|(^|\/)\.dev\.vars$|\.streamlit\/secrets\.toml$/;
const assignment = /^[\s\uFEFF]*?(?:export\s+)?(\w+)\s*[=:].*$/gm;

/**
 * Puts the files that the owner shares into the copy. What they say of a service that has a stand-in is left out: some apps
 * let such a file overrule their variables, and a builder has no need of a live key.
 */
export async function sharePrivateFiles(
  { folder, sharedFiles }: Pick<Project, "folder" | "sharedFiles">,
  copy: string,
  standIns: Service[],
): Promise<void> {
  for (const file of sharedFiles) {
    const bytes = await readShared(folder, file);
    const isFiltered = bytes && standIns.length > 0 && holdsVariables.test(file);
    const withoutLive = (text: string): string =>
      text.replace(assignment, (line, name) => (factFor(name, standIns) ? "" : line));
    await placeFile(copy, file, isFiltered ? withoutLive(bytes.toString()) : bytes);
  }
}

/** The names that these files of the owner's give a value to. */
export async function namesSetIn(folder: string, files: string[]): Promise<string[]> {
  const texts = await Promise.all(
    files.filter((file) => holdsVariables.test(file)).map((file) => readShared(folder, file)),
  );
  return texts.flatMap((bytes) =>
    Object.entries(parseEnv(new TextDecoder().decode(bytes ?? undefined))).flatMap(([name, value]) =>
      value ? name : [],
    ),
  );
}

async function readShared(folder: string, file: string): Promise<Buffer | null> {
  return readFile(path.join(folder, file)).catch(() => null);
}
