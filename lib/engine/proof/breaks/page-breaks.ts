import type { FileChange } from "../../../analysis/code/change";
import { sourceFile } from "../../../analysis/code/source-file";
import { type Break, deliberateBreaks } from "./deliberate-breaks";

const scripts = /(?<=<script\b(?![^>]*json)[^>]*>).+?(?=<\/script\s*>)/gis;

/** Breaks of the new logic in the scripts inside pages. */
export function pageBreaks(files: FileChange[]): Break[] {
  return files.flatMap(({ path, before, after }) => {
    if (after?.language !== "page") return [];
    const name = `${path}.js`;
    const old = sourceFile(name, "", (before?.text.match(scripts) ?? []).join(";\n"));
    return (after.text.match(scripts) ?? []).flatMap((script) =>
      deliberateBreaks([{ path: name, before: old, after: sourceFile(name, "", script) }]).map(
        (broken): Break => new Map([[path, after.text.replace(script, () => broken.get(name) ?? script)]]),
      ),
    );
  });
}
