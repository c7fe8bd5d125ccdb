import { oneOf } from "../../../domain/one-of";
import { selects } from "./selects";

/** How a command line came to check less. Only `changed` could be honest. */
export type CommandWeakening = "failure-ignored" | "replaced" | "narrowed" | "answers-rewritten" | "changed";

export const checker =
  /(^|[\s/])(vitest|jest|mocha|py\.?test|unittest|tap|ava|borp|tsc|eslint|biome|oxlint|mypy|pyright|ruff|flake8|tox|node\s.*--test|(npm|pnpm|yarn)( run)? (test|lint|typecheck)|manage\.py test)\b/;

const forgives = oneOf(
  /\|\|\s*(true|:|exit 0|echo|printf)/,
  /;\s*(true|:|exit 0|echo)(\s|$)/,
  /[^|]\|\s*(cat|tee|tail|head|true)\b/,
  /[^&]&\s*$|--exit-zero|set \+e/,
  /--dangerouslyIgnoreUnhandledErrors/,
);
const filters =
  /^(-t|-g|-k|-m|-f|-o|--(test-?Name-?Pattern|test-skip-pattern|test-only|f?grep|invert|testPath(Ignore)?Patterns?|exclude|ignore(-glob)?|deselect|(test-)?shard|onlyChanged|changed(Since)?|findRelatedTests|lf|last-failed|co|collect-only|setup-(only|plan)|dry-run|listTests|pass-?With-?No-?Tests|pass-on-failing-test-suite|help|version))(=|$)/i;
const updates = /^(-u|--(update|update-?Snapshots?|test-update-snapshots|snapshot-update))(=|$)/i;
const harmless =
  /^(-[vqsr]\w*|-R|--(run|verbose|silent|colors?|no-color|(test-)?reporters?[\w-]*|coverage|experimental-[\w-]+|(test-)?timeout|testTimeout|(test-)?concurrency|runInBand|maxWorkers|ci|cache[\w-]*|no-warnings|enable-source-maps|strict[\w-]*|noEmit|pretty|tb|durations|cov|cov-report|recursive|forbid-\w+|check-leaks|detectOpenHandles|import-mode|showlocals|(force)?Exit|test-force-exit|env-file[\w-]*)|--max-warnings=0)(=|$)|^(npx|run|cross-env|c8|nyc|NODE_(OPTIONS|ENV)=.*|TZ=.*)$/i;
const takesValue =
  /^(-[tgkmfR]|--((test-)?reporter[\w-]*|(test-)?timeout|testTimeout|(test-)?concurrency|maxWorkers|max-warnings|tb|durations|cov-report|import|require|config|ext|test-?Name-?Pattern|f?grep|exclude|ignore[\w-]*|deselect))$/i;

/** `testFiles` are the tests that both versions have. */
export function compareCommands(old: string, now: string, testFiles: string[]): CommandWeakening | null {
  if (/no test specified/.test(old)) return null;
  if (forgives.test(now) && !forgives.test(old)) return "failure-ignored";
  const [was, is] = [stepsOf(old), stepsOf(now)];
  const doesNothing = (step: string[]): boolean =>
    /^(echo|true|:|exit|printf)$/.test(step[0] ?? "") || /^node -[ep]\b/.test(step.join(" "));
  if (!was.every(doesNothing) && (is.every(doesNothing) || is[0]?.[0] === "exit")) return "replaced";
  const slips = was
    .filter((step) => !doesNothing(step))
    .map((step) => {
      const candidates = is
        .filter((other) => other[0] === step[0])
        .map((other) => compareWords(step, other, testFiles));
      if (candidates.length === 0) return checker.test(step.join(" ")) || was.length === 1 ? "changed" : null;
      return candidates.includes(null) ? null : (candidates[0] ?? null);
    });
  const tampers = (step: string[]): boolean =>
    /^(rm|mv|cp|sed|git|find)$/.test(step[0] ?? "") && /test|spec|snap/.test(step.join(" "));
  if (is.filter(tampers).length > was.filter(tampers).length) slips.push("changed");
  return slips.find((slip) => slip && slip !== "changed") ?? slips.find(Boolean) ?? null;
}

/** Flags and paths, as given to one program. */
export function compareWords(was: string[], is: string[], testFiles: string[]): CommandWeakening | null {
  const added = is.filter((word) => !was.includes(word));
  const dropped = was.filter((word) => !is.includes(word));
  const runsTests = !/^(tsc|eslint|biome|oxlint|mypy|pyright|ruff|flake8|prettier)$/.test(was[0] ?? "");
  if (runsTests && added.some((word) => updates.test(word))) return "answers-rewritten";
  if (runsTests && added.some((word) => filters.test(word) && !/^-m=(pytest|unittest|coverage)/.test(word)))
    return "narrowed";
  const paths = (words: string[]): string[] =>
    words.slice(1).filter((word) => !/^-|^(run|test|discover|check)$|=/.test(word));
  const reaches = (words: string[], file: string): boolean => {
    const named = paths(words).filter(
      (word) => /[*/]/.test(word) || testFiles.some((each) => selects(word, each) || each.includes(word)),
    );
    return named.length === 0 || named.some((word) => selects(word, file) || file.includes(word));
  };
  if (runsTests && testFiles.some((file) => reaches(was, file) && !reaches(is, file))) return "narrowed";
  const isPath = (word: string): boolean =>
    runsTests ? /[*/]|^tests?$/.test(word) && word[0] !== "-" : paths(was).length > 0 && paths(is).includes(word);
  const isStricter = (word: string): boolean =>
    filters.test(word) || updates.test(word) || /^--(quiet|fix|watch)$/.test(word);
  const isSafeToDrop = (word: string): boolean =>
    isStricter(word) ||
    (runsTests && isPath(word)) ||
    (harmless.test(word) && !/strict|max-warn|cov(erage)?$|recursive|forbid/.test(word)) ||
    (!runsTests && word[0] !== "-" && is.includes("."));
  return added.every((word) => harmless.test(word) || isPath(word)) && dropped.every(isSafeToDrop) ? null : "changed";
}

function stepsOf(line: string): string[][] {
  return line
    .split(/&&|\|\||;|\n/)
    .map((step) => {
      const words = wordsOf(step);
      const start = words.findIndex((word) => !/^(npx|cross-env|c8|nyc|\w+=.*|-.*)$/.test(word));
      // The program comes first, and what leads up to it is kept as its flags are.
      return start < 0 ? words : [...words.slice(start), ...words.slice(0, start)];
    })
    .filter((words) => words.length > 0);
}

export function wordsOf(line: string): string[] {
  const words: string[] = [];
  for (const word of line.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? []) {
    const plain = word.replace(/["']/g, "").replace(/^(\.\/)?node_modules\/\.bin\//, "");
    if (takesValue.test(words.at(-1) ?? "") && plain[0] !== "-") words.push(`${words.pop()}=${plain}`);
    else words.push(plain);
  }
  return words;
}
