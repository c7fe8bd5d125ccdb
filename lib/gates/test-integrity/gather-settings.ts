import type { Change, FileChange } from "../../analysis/code/change";
import { languageOf } from "../../analysis/code/languages";
import { looksBundled } from "../../analysis/code/parsed-change";
import { isTestFile } from "../../domain/file-kinds";
import type { LeftOut } from "../../domain/gates/verdict";
import type { SettingsChange } from "./judge-settings";
import { readSettings, type ToolSetting } from "./read/read-settings";

export async function gatherSettings(
  change: Change,
  changed: FileChange[],
  needsFiles: boolean,
): Promise<{ settings: SettingsChange; unread: LeftOut[] }> {
  const [before, after, unread]: [ToolSetting[], ToolSetting[], LeftOut[]] = [[], [], []];
  for (const file of changed) {
    // A second TypeScript project, as for a build, leaves the first as strict as it was.
    if (!file.before && /tsconfig\.[\w-]+\.json$/.test(file.path)) continue;
    // Settings that go with their whole folder govern nothing any more.
    const folder = file.path.slice(0, file.path.lastIndexOf("/") + 1);
    if (!file.after && ![...change.after.files.keys()].some((path) => path.startsWith(folder))) continue;
    const [was, is] = [
      file.before ? await readSettings(file.before) : [],
      file.after ? await readSettings(file.after) : [],
    ];
    if (!is) unread.push({ file: file.path, reason: was ? "unparsed" : "partly-parsed" });
    if (!was || !is) continue;
    for (const setting of was) before.push(setting);
    for (const setting of is) after.push(setting);
  }
  const kept =
    changed.length > 0 || needsFiles
      ? [...change.after.files.keys()].filter((path) => change.before?.files.has(path))
      : [];
  const files = kept.filter(
    (path) =>
      languageOf(path) &&
      !looksBundled(path) &&
      !/(^|\/)(coverage|migrations|generated|examples?|docs?)\/|\.config\.\w+$|(^|\/)\./.test(path),
  );
  const testFiles = files.filter(
    (path) => isTestFile(path) && !/(^|\/)(fixtures?|helpers?|support|utils?|setup|conftest|__init__)[./]/.test(path),
  );
  const named = testFiles.filter((path) => /[._-](test|spec)\.\w+$|(^|\/)test[^/]*\.py$/.test(path));
  const newPrograms = programsTakenOn(change, before, after);
  const withIdleTsc = await manifestsWithIdleTsc(change, changed);
  return {
    settings: { before, after, files, testFiles: named.length > 0 ? named : testFiles, newPrograms, withIdleTsc },
    unread,
  };
}

/** A tsconfig.json with an empty `files`, as in Vite's templates, only points to other projects. */
async function manifestsWithIdleTsc({ before }: Change, changed: FileChange[]): Promise<string[]> {
  const found: string[] = [];
  for (const { path } of changed.filter((file) => /(^|\/)package\.json$/.test(file.path))) {
    const file = await before?.file(path.replace(/package\.json$/, "tsconfig.json"));
    const lists = ((file && (await readSettings(file))) ?? []).filter(({ key }) =>
      /^(files|include|extends)$/.test(key),
    );
    if (lists.length === 1 && lists[0]?.key === "files" && lists[0].value === "") found.push(path);
  }
  return found;
}

/** Checkers that the change adds to the project's packages. */
function programsTakenOn({ files }: Change, before: ToolSetting[], after: ToolSetting[]): string[] {
  const lists = files.filter(({ path }) => /(^|\/)(package\.json|requirements[^/]*\.txt|pyproject\.toml)$/.test(path));
  const programs = new Set(after.filter(({ tool }) => tool !== "runner").map(({ program }) => program));
  return [...programs].filter((program) => {
    const listed = new RegExp(`(^|["/])${program === "tsconfig" ? "typescript" : program}\\b`, "m");
    const has = (side: "before" | "after"): boolean => lists.some((file) => listed.test(file[side]?.text ?? ""));
    return has("after") && !has("before") && !before.some((setting) => setting.program === program);
  });
}
