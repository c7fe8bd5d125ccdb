import type { ToolSetting } from "../read/read-settings";
import type { Direction } from "../setting-rules";
import { mentions, selects } from "./selects";

export type Compared = { setting: ToolSetting; was: string[]; is: string[] };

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
export function loosening(direction: Direction, { setting, was, is }: Compared, files: string[]): string | undefined {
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

function reaches({ key, tool, program }: ToolSetting, patterns: string[], file: string): boolean {
  const isRegex = (/Patterns$|Regex$/.test(key) && tool === "runner") || (program === "mypy" && /exclude/.test(key));
  const matches = (pattern: string): boolean => (isRegex ? mentions(pattern, file) : selects(pattern, file));
  return (
    patterns.some((each) => each[0] !== "!" && matches(each)) &&
    !patterns.some((each) => each[0] === "!" && matches(each.slice(1)))
  );
}
