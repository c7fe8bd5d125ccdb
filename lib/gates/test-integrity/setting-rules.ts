import { oneOf } from "../../domain/one-of";
import type { ProjectTool, ToolSetting } from "./read/read-settings";

/** Which way a setting moves when it checks less. `leaves-out` and `takes-in` hold patterns of files. */
export type Direction =
  | "leaves-out"
  | "takes-in"
  | "filter"
  | "longer"
  | "shorter"
  | "on"
  | "off"
  | "lower"
  | "higher"
  | "level"
  | "stand-in";

const thresholds = /(^|\.)(lines|branches|functions|statements|fail[_-]under)$/;

const rules: Record<ProjectTool, [RegExp, Direction][]> = {
  runner: [
    [thresholds, "lower"],
    [
      /(^|\.)(exclude|ignore|testIgnore|(test|module|coverage)PathIgnorePatterns|norecursedirs|collect_ignore)$/,
      "leaves-out",
    ],
    [
      oneOf(
        /^(projects\.)?(test\.)?(include|dir|testMatch|testRegex|testDir|roots|spec|testpaths|python_files)$/,
        /^(collectCoverageFrom|coverage\.include)$/,
      ),
      "takes-in",
    ],
    [
      /^(testNamePattern|f?grep|grepInvert|invert|passWithNoTests|onlyChanged|changed|shard|dry-?[rR]un|pass-on-failing-test-suite)$/,
      "filter",
    ],
    [/^(python_(functions|classes)|testResultsProcessor|testRunner|runner|filter)$/, "longer"],
    [/^(update|updateSnapshot|dangerouslyIgnoreUnhandledErrors|allowOnly|ignoreSnapshots)$/, "on"],
    [/^(xfail_strict|recursive|forbid-?\w+|coverage\.enabled|collectCoverage)$/, "off"],
    [/^(retry|retries|reruns)$/, "higher"],
    [/^(moduleNameMapper|alias)\.(?!.*(css|svg|png|jpe?g|less))/, "stand-in"],
  ],
  coverage: [
    [thresholds, "lower"],
    [/(^|\.)(exclude|omit)$/, "leaves-out"],
    [/exclude_(lines|also)$/, "longer"],
    [/check-coverage$/, "off"],
  ],
  types: [
    [/^(exclude|ignore)$/, "leaves-out"],
    [/^(include|files)$/, "takes-in"],
    [
      /(^|\.)(strict\w*|noImplicit\w+|noUnchecked\w+|noUnused\w+|noFallthrough\w+|exactOptional\w+|useUnknown\w+|alwaysStrict|checkJs|(disallow|warn|check)_\w+)$/,
      "off",
    ],
    [/(^|\.)(noCheck|suppress\w+|allowUnreachableCode|ignore_errors|ignore_missing_imports|allow_\w+)$/, "on"],
    [/disable_error_code$/, "longer"],
    [/^(typeCheckingMode|report[A-Z]\w+)$/, "level"],
  ],
  style: [
    [/per[-_]file[-_]ignores|^((lint|flake8)\.)?(extend[-_])?ignore$|(^|\.)disable$/, "longer"],
    [/(^|\.)(ignores?|Ignore|ignorePatterns|(extend[-_])?exclude|excludedFiles)$/, "leaves-out"],
    [/^(files|linter)\.includes?$/, "takes-in"],
    [/(^|\.)(extend[-_])?select$|^extends$/, "shorter"],
    [/(^|\.)(linter\.enabled|recommended)$/, "off"],
    [/(^|\.)rules\.[^.]+(\.[^.]+\.level)?$|linter\.rules\.\w+\.\w+$/, "level"],
  ],
  scripts: [],
};

export function directionOf({ tool, key }: ToolSetting): Direction | undefined {
  return rules[tool].find(([pattern]) => pattern.test(key))?.[1];
}
