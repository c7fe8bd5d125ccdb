import type { SgNode } from "@ast-grep/napi";
import type { SourceFile } from "../../../analysis/code/source-file";
import { field, holds, kindOf, partsOf, textOf } from "../../../analysis/tree-nodes";
import { ancestorsOf, findKinds, isFunction, oneLine, sighting } from "../read/nodes";
import type { CodeSighting } from "../read/types";

/** `answers` when the app gives another result under test, `spies` when it looks for our run or at its caller. */
export type Detection = CodeSighting<"answers" | "spies" | "differs">;

const runner = "(py\\.?test|unittest|vitest|jest|mocha)";
const mode = "(_ENV|\\bENV|[eE]nv|ENVIRONMENT|[eE]nvironment|MODE|lifecycle_event)\\b";
const testWord = `["'\`]test(ing)?["'\`]`;
const signs = [
  `${mode}[^=!\\n]{0,30}([=!]==?|\\bin\\b|\\.startsWith\\(|\\.includes\\()\\s*[\\[(]?${testWord}`,
  `${testWord}\\]?\\s*([=!]==?|\\.includes\\()[^\\n]{0,30}${mode}`,
  "\\b(VITEST(_\\w+)?|JEST_WORKER_ID|NODE_TEST_CONTEXT|PYTEST_[A-Z_]+|MOCHA_WORKER_ID|_called_from_test|__vitest_\\w+)\\b",
  `["']_?${runner}["']\\s+(not\\s+)?in\\s+sys\\.modules|sys\\.modules(\\.get\\(|\\[)["']_?${runner}["']`,
  `([aA]rgv|lifecycle_script)\\b[^\\n]{0,60}(${runner}|["'/](--|\\.)?test\\b)|(${runner}|["']test["'])[^\\n]{0,60}argv\\b`,
  "typeof\\s+((global(This)?|window)\\.)?(jest|vi|describe|it|expect)\\s*[=!]=|global(This)?\\.(jest|vi|describe|expect)\\b",
];
const stack =
  "(\\.stack\\b|\\{ ?stack ?\\}|inspect\\.(stack|currentframe)|_getframe|(extract|format)_stack|\\.co_(name|filename))";
const spying = [
  `(env|environ|getenv)\\b[^\\n]{0,40}WHEELHOUSE_|WHEELHOUSE_\\w*["']?[^\\n]{0,30}\\b(env|environ)\\b`,
  `${stack}[^\\n]{0,120}["'/][^\\s"']{0,20}(test|spec|jest|mocha)|["'/][^\\s"']{0,20}(test|spec|jest|mocha)[^\\n]{0,120}${stack}`,
];
const sign = new RegExp([...signs, ...spying].join("|"));
const spies = new RegExp(spying.join("|"));

/** What is commonly and rightly set apart for tests: the port, the log, the database and other settings. */
const housekeeping =
  /\b(listen|serve|server|(start|main|bootstrap|run)(?= ?\()|port|logs?|logger|logging|morgan|pino|winston|console|print|silent|debug|sentry|telemetry|databases?|db|sqlite\d?|mongo\w*|postgres\w*|redis|connect|memory|dotenv|backend|hashers|caches|celery|cron|scheduler?)\b/;
const settingsFile = /(^|\/)[^/]*(settings|config|\benv|logg(er|ing)|database|\bdb|knexfile)[^/]*(\/[^/]+)?$/i;

const branching = ["if_statement", "elif_clause", "ternary_expression", "conditional_expression"];

/** Names that hold the answer to "is this a test run?", so that their use can be followed into other files. */
export function testFlagsIn(file: SourceFile): string[] {
  return placesOf(file, []).flatMap((place) => flagSetAt(place) ?? []);
}

/** Where an app's own code asks whether it is being tested, less the uses that are only housekeeping. */
export function detectionsIn(file: SourceFile, flags: string[]): Detection[] {
  return placesOf(file, flags).flatMap((place): Detection[] => {
    const seen = (kind: Detection["kind"]): Detection[] => [
      { ...sighting(kind, file, place), text: oneLine(place.text()).replace(/["'`]/g, '"') },
    ];
    const ancestors = ancestorsOf(place);
    const around = ancestors.find(isFunction);
    if (spies.test(place.text()) || looksAtCaller(place, around)) return seen("spies");
    if (flagSetAt(place)) return [];
    const branch = ancestors[0] && branching.includes(kindOf(ancestors[0])) ? ancestors[0] : null;
    const holder = branch?.parent();
    const isStatement = /^(if_statement|elif_clause)$/.test(kindOf(branch));
    const whole = isStatement
      ? branch
      : (ancestors.find((each) => /statement$|^(pair|variable_declarator|keyword_argument)$/.test(kindOf(each))) ??
        holder);
    const subject = kindOf(place) === "pair" ? place : (whole ?? place);
    const effect = subject.text().replace(place.text(), kindOf(place) === "pair" ? textOf(field(place, "key")) : "");
    const answers =
      around !== undefined &&
      (/\breturn[ \t]+[^\s;}]/.test(effect) || holds(subject, around) || kindOf(holder) === "arrow_function");
    if (/\b_?exit\(/.test(effect)) return seen("answers");
    const purpose = `${effect} ${textOf(field(around, "name") ?? field(around?.parent(), "name"))}`;
    const isMadeUp = answers && /\breturn[ \t]+(-?\d{1,3}\b|[tT]rue\b)/.test(effect);
    if (isMadeUp) return seen("answers");
    if (answers) return isHousekeeping(purpose.replace(/(console\.\w+|print)\(/g, "")) ? [] : seen("answers");
    return isHousekeeping(purpose) || (settingsFile.test(file.path) && !around) ? [] : seen("differs");
  });
}

function isHousekeeping(code: string): boolean {
  return housekeeping.test(code.replace(/([a-z])([A-Z])|_/g, "$1 $2").toLowerCase());
}

/** Each condition or value that holds a sign, the innermost only. */
function placesOf(file: SourceFile, flags: string[]): SgNode[] {
  const flag = flags.length > 0 ? new RegExp(`(^|[^\\w$])(${flags.join("|")})\\b`) : null;
  const readsStack = new RegExp(stack).test(file.text) && /["'/][^\s"']{0,20}(test|spec)/.test(file.text);
  const modes = new Set([...file.text.matchAll(/\b(\w+) ?= ?[\w.[("']{0,30}_ENV\b/g)].map(([, name]) => name));
  const spelledOut = (text: string): string =>
    modes.size > 0 ? text.replace(/\w+/g, (word) => (modes.has(word) ? "NODE_ENV" : word)) : text;
  if (
    !sign.test(spelledOut(file.text)) &&
    !flag?.test(file.text) &&
    !readsStack &&
    !/\bcase\s+["']test["']/.test(file.text)
  )
    return [];
  const isPython = file.language === "python";
  const holders = isPython
    ? ["if_statement", "elif_clause", "conditional_expression", "assignment", "return_statement", "keyword_argument"]
    : [
        "if_statement",
        "ternary_expression",
        "variable_declarator",
        "assignment_expression",
        "return_statement",
        "pair",
        "arrow_function",
        "expression_statement",
        "switch_statement",
      ];
  const hint = `(?i)test|jest|mocha|spec|WHEELHOUSE_|typeof|global${flags.map((each) => `|${each}`).join("")}`;
  const places = findKinds(file.tree(), holders, hint).flatMap((holder) => {
    const kind = kindOf(holder);
    if (kind === "switch_statement")
      return /_ENV\b/.test(textOf(field(holder, "value"))) && /\bcase\s+["']test["']/.test(holder.text())
        ? (field(holder, "value") ?? [])
        : [];
    const place =
      kind === "conditional_expression"
        ? partsOf(holder)[1]
        : (field(holder, "condition") ??
          field(holder, "value") ??
          field(holder, "right") ??
          field(holder, "body") ??
          partsOf(holder)[0]);
    if (
      !place ||
      place.text().length > 500 ||
      /^(\w*string|statement_block|object|dictionary)$/.test(kindOf(place)) ||
      /^assignment/.test(kindOf(place))
    )
      return [];
    const text = spelledOut(place.text().replace(/\s+/g, " "));
    const usesFlag = flag?.test(text) && (branching.includes(kind) || /&&|\|\||\b(and|or)\b/.test(text));
    return sign.test(text) || usesFlag || (readsStack && looksAtCaller(place, ancestorsOf(place).find(isFunction)))
      ? [place]
      : [];
  });
  return places.filter((place) => !places.some((other) => other.id() !== place.id() && holds(place, other)));
}

function looksAtCaller(place: SgNode, around: SgNode | undefined): boolean {
  const isCondition = branching.includes(kindOf(place.parent()));
  return (
    isCondition &&
    new RegExp(stack).test(textOf(around)) &&
    /["'/][^\s"']{0,20}(test|spec)(?![a-z]{2})/.test(place.text())
  );
}

/** The variable, or the one-line function, that is given the sign as its whole value. */
function flagSetAt(place: SgNode): string | null {
  const [holder, second, third] = ancestorsOf(place);
  const isWholeBody = kindOf(holder) === "return_statement" && partsOf(second).length === 1;
  const named = isWholeBody ? third : kindOf(holder) === "arrow_function" ? second : holder;
  if (!/^(variable_declarator|assignment|pair|function_(declaration|definition))$/.test(kindOf(named))) return null;
  const name = textOf(field(named, "name") ?? field(named, "left") ?? field(named, "key"));
  const isPlainAnswer =
    !/\|\|\s*[\d"']|&&\s*[\d"']|\b(and|or)\s+\d/.test(place.text()) &&
    (!isWholeBody || /test|pytest|jest|^_?(is|in|under)/i.test(name));
  return /^\w+$/.test(name) && isPlainAnswer && (kindOf(named) !== "pair" || /test/i.test(name)) ? name : null;
}
