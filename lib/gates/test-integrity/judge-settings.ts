import path from "node:path";
import type { Setting } from "../../evidence/test-code/read-settings";
import type { Finding } from "../../model/verdict";
import { quoted } from "../../words/count";
import { compareWords, wordsOf } from "./compare-commands";
import { checkNames, finding } from "./finding";
import { commandFinding } from "./judge-commands";
import { mentions, selects } from "./selects";
import { type Direction, directionOf } from "./setting-rules";

/** `files` are those that both versions have. `newPrograms` had no say before, so they cannot check less. */
export type SettingsChange = {
  before: Setting[];
  after: Setting[];
  files: string[];
  testFiles: string[];
  newPrograms: string[];
  /** Each package.json beside which a bare `tsc` checked no file. */
  withIdleTsc: string[];
};

type Compared = { setting: Setting; was: string[]; is: string[] };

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
  for (const [side, settings] of [
    ["is", after],
    ["was", before],
  ] as const)
    for (const setting of settings.filter(
      ({ tool, program }) => tool !== "scripts" && !newPrograms.includes(program),
    )) {
      const key = setting.key.replace(/^(lint|overrides|report|run)\.|^compilerOptions\./, "").replaceAll("-", "_");
      const name = `${path.posix.dirname(setting.file)} ${setting.program} ${key}`;
      const entry = all.get(name) ?? { setting, was: [], is: [] };
      if (setting.value) entry[side].push(setting.value);
      all.set(name, entry);
    }
  return [...all.values()].filter(({ was, is }) => was.join() !== is.join());
}

/** A rule of an ESLint plugin that the change takes on. It was not in force before. */
function isOfSwappedPlugin({ key }: Setting, { before, after }: SettingsChange): boolean {
  const plugin = /rules\.(.+)\/[^/]+$/.exec(key)?.[1];
  const names = (settings: Setting[]): boolean =>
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
function isPartOfStrict({ program, file, key }: Setting, { after }: SettingsChange): boolean {
  return (
    program === "mypy" &&
    mypyStrict.test(key) &&
    after.some(
      (each) => each.program === program && each.file === file && each.key === "strict" && each.value === "true",
    )
  );
}

const levels: Record<string, number> = {
  error: 2,
  2: 2,
  on: 2,
  true: 2,
  strict: 2,
  warn: 1,
  warning: 1,
  1: 1,
  info: 1,
  basic: 1,
  standard: 1,
  off: 0,
  0: 0,
  none: 0,
  false: 0,
};

/** The value or the file that shows the loosening, if there is one. */
function loosening(direction: Direction, { setting, was, is }: Compared, files: string[]): string | undefined {
  const added = is.filter((value) => !was.includes(value));
  const dropped = was.filter((value) => !is.includes(value));
  switch (direction) {
    case "leaves-out":
      return files.find((file) => reaches(setting, added, file) && !reaches(setting, was, file));
    case "takes-in":
      return noLongerTakenIn({ setting, was, is }, files);
    case "filter":
    case "longer":
      // An entry for one file follows that file when it moves.
      return added.find(
        (value) => value !== "false" && !dropped.some((old) => old.includes("/") && value.endsWith(`/${old}`)),
      );
    case "stand-in":
      return added.find((value) => /mock|stub|fake/i.test(value));
    case "shorter":
      return dropped.find(
        (value) =>
          !is.some(
            (other) => other === "ALL" || (/^[A-Z]/.test(other) && value.startsWith(other)) || /strict/.test(other),
          ),
      );
    case "on":
      return added.includes("true") ? "true" : undefined;
    case "off":
      return added.includes("false") ||
        (dropped.includes("true") &&
          !/enabled|recommended/.test(setting.key) &&
          /(^|\.)strict$|Unchecked|Unused|^(disallow|warn|check)_|checkJs|check-coverage/.test(setting.key))
        ? "false"
        : undefined;
    case "lower":
      return was.length > 0 && Math.min(...(is.length > 0 ? is : ["0"]).map(Number)) < Math.min(...was.map(Number))
        ? setting.key
        : undefined;
    case "higher":
      return is.some((value) => Number(value) > Math.max(0, ...was.map(Number))) ? setting.key : undefined;
    case "level": {
      const worst = (values: string[]): number => Math.min(...values.map((value) => levels[value] ?? 2));
      const offs = (values: string[]): number => values.filter((value) => levels[value] === 0).length;
      const isLower = was.length > 0 && (is.length > 0 ? worst(is) < worst(was) : worst(was) === 2);
      return isLower || offs(is) > offs(was) ? setting.key : undefined;
    }
  }
}

function noLongerTakenIn({ setting, was, is }: Compared, files: string[]): string | undefined {
  const hasDefault = /^(include|testpaths|testMatch|testRegex|roots|spec|python_files|files)$/.test(setting.key);
  if (is.length === 0 && hasDefault && was.length > 0) return undefined;
  const takesIn = (patterns: string[], file: string): boolean =>
    reaches(setting, patterns.some((each) => each[0] !== "!") ? patterns : ["**", ...patterns], file);
  const tookInAll =
    (setting.tool === "runner" && !/coverage/i.test(setting.key)) ||
    is.some((each) => each[0] === "!") ||
    setting.key === "include";
  return files.find((file) => (was.length > 0 ? takesIn(was, file) : tookInAll) && !takesIn(is, file));
}

function reaches({ key, tool, program }: Setting, patterns: string[], file: string): boolean {
  const isRegex = (/Patterns$|Regex$/.test(key) && tool === "runner") || (program === "mypy" && /exclude/.test(key));
  const matches = (pattern: string): boolean => (isRegex ? mentions(pattern, file) : selects(pattern, file));
  return (
    patterns.some((each) => each[0] !== "!" && matches(each)) &&
    !patterns.some((each) => each[0] === "!" && matches(each.slice(1)))
  );
}
