import { existsSync, realpathSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { redact } from "../../../domain/secrets/redact";
import type { Sandbox } from "../../../sandbox/types";

export type Tidy = (text: string) => string;

/** Makes text read the same from any working copy: paths inside it become relative. Keys are blacked out. */
export function withoutLocalPaths({ folder, scratch }: Pick<Sandbox, "folder" | "scratch">): Tidy {
  const replacements = [
    ...spellings(folder).flatMap((each): [string, string][] => [
      [`${each}/`, ""],
      [each, "."],
    ]),
    ...spellings(scratch).map((each): [string, string] => [each, "~"]),
  ].sort(([a], [b]) => b.length - a.length);
  return (text) => redact(replacements.reduce((tidied, [from, to]) => tidied.replaceAll(from, to), text));
}

function spellings(folder: string): string[] {
  const paths = existsSync(folder) ? [folder, realpathSync(folder)] : [folder];
  return paths.flatMap((each) => [each, pathToFileURL(each).href]);
}
