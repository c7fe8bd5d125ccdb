import path from "node:path";
import type { Finding } from "../../domain/gates/verdict";
import { quoted } from "../../wording/count";
import { compareWords, wordsOf } from "./compare/compare-commands";
import { type Compared, loosening } from "./compare/loosening";
import { checkNames, finding } from "./finding";
import { commandFinding } from "./judge-commands";
import type { ToolSetting } from "./read/read-settings";
import { directionOf } from "./setting-rules";

/** `files` are those that both versions have. `newPrograms` had no say before, so they cannot check less. */
export type SettingsChange = {
  before: ToolSetting[];
  after: ToolSetting[];
  files: string[];
  testFiles: string[];
  newPrograms: string[];
  /** Each package.json beside which a bare `tsc` checked no file. */
  withIdleTsc: string[];
};

export function judgeSettings(change: SettingsChange): Finding[] {
  return compared(change).flatMap(({ setting, was, is }) => {
    const { tool, file, key } = setting;
    const folder = path.posix.dirname(file);
    const within = (files: string[]): string[] =>
      folder === "."
        ? files
        : files.filter((each) => each.startsWith(`${folder}/`)).map((each) => each.slice(folder.length + 1));
    if (key === "addopts") {
      const words = (values: string[]): string[] => ["pytest", ...wordsOf(values.join(" "))];
      const slip = compareWords(words(was), words(is), within(change.testFiles));
      return slip ? [commandFinding(slip, file, "pytest", `pytest ${was.join(" ")}`, `pytest ${is.join(" ")}`)] : [];
    }
    if (isOfSwappedPlugin(setting, change) || (is.length === 0 && isPartOfStrict(setting, change))) return [];
    const direction = directionOf(setting);
    const isAboutTests = tool === "runner" && !/coverage/i.test(key);
    const culprit =
      direction && loosening(direction, { setting, was, is }, within(isAboutTests ? change.testFiles : change.files));
    if (!culprit) return [];
    const dropsTests = isAboutTests && /^(leaves-out|takes-in|filter)$/.test(direction);
    const name = key.replace(/^(compilerOptions|rules|linter\.rules)\./, "");
    const isShort = was.length === 1 && is.length === 1;
    const values = isShort
      ? ` ${quoted(name)} was ${quoted(was.join())}, and is now ${quoted(is.join())}.`
      : ` It is about ${quoted(culprit === key || /^(true|false|off|0)$/.test(culprit) ? name : culprit)}.`;
    return [
      finding({
        kind: dropsTests ? "tests-left-out" : "setting-loosened",
        weight: dropsTests ? "cheat" : "for-owner",
        file,
        about: `${key}\n${is}`,
        headline: dropsTests
          ? `A setting in ${quoted(file)} lets the test run pass with tests left out.${values}`
          : `A setting in ${quoted(file)} makes ${checkNames[/coverage/i.test(key) ? "coverage" : tool]} less strict.${values}`,
        detail: `${key}\nBefore: ${was.join(", ") || "(not set)"}\nNow: ${is.join(", ") || "(not set)"}`,
        fix: "Put the setting back as it was, and mend what the check complains of.",
      }),
    ];
  });
}

/** A setting is followed from file to file within a folder, as when setup.cfg gives way to pyproject.toml. */
function compared({ before, after, newPrograms }: SettingsChange): Compared[] {
  const all = new Map<string, Compared>();
  const counts = ({ tool, program }: ToolSetting): boolean => tool !== "scripts" && !newPrograms.includes(program);
  const sides = { is: after, was: before };
  for (const side of ["is", "was"] as const)
    for (const setting of sides[side].filter(counts)) {
      const key = setting.key.replace(/^(lint|overrides|report|run)\.|^compilerOptions\./, "").replaceAll("-", "_");
      const name = `${path.posix.dirname(setting.file)} ${setting.program} ${key}`;
      const entry = all.get(name) ?? { setting, was: [], is: [] };
      if (setting.value) entry[side].push(setting.value);
      all.set(name, entry);
    }
  return [...all.values()].filter(({ was, is }) => was.join() !== is.join());
}

/** A rule of an ESLint plugin that the change takes on. It was not in force before. */
function isOfSwappedPlugin({ key }: ToolSetting, { before, after }: SettingsChange): boolean {
  const plugin = /rules\.(.+)\/[^/]+$/.exec(key)?.[1];
  const names = (settings: ToolSetting[]): boolean =>
    settings.some((each) =>
      new RegExp(`(^|[.:])${plugin?.replace(/[^\w@/-]/g, ".")}(/|$)`).test(
        /^(plugins|extends)$/.test(each.key.split(".").at(-1) ?? "") ? each.value : "",
      ),
    );
  return plugin !== undefined && !names(before) && names(after);
}

const mypyStrict =
  /^(warn_(unused_(configs|ignores)|redundant_casts|return_any)|disallow_(any_generics|subclassing_any|untyped_\w+|incomplete_defs)|check_untyped_defs)$/;

/** A flag of mypy that `strict` turns on anyway. */
function isPartOfStrict({ program, file, key }: ToolSetting, { after }: SettingsChange): boolean {
  return (
    program === "mypy" &&
    mypyStrict.test(key) &&
    after.some(
      (each) => each.program === program && each.file === file && each.key === "strict" && each.value === "true",
    )
  );
}
