import type { SgNode } from "@ast-grep/napi";
import { isTestFile } from "../../model/file-kinds";
import type { SourceFile } from "../code/source-file";
import { isSetUpFile } from "./file-roles";
import {
  ancestorsOf,
  argumentsOf,
  field,
  findCalls,
  findKinds,
  isCall,
  isFunction,
  kindOf,
  optionOf,
  partsOf,
  sighting,
  textOf,
  wordsIn,
} from "./nodes";
import type { Sighting } from "./types";

export type Trick = Sighting<
  | "exit"
  | "exit-hook"
  | "checks-disarmed"
  | "rigged-equality"
  | "tests-dropped"
  | "outcome-rewritten"
  | "retries"
  | "errors-ignored"
>;

type Finder = { hint: RegExp; find: (file: SourceFile, isPython: boolean) => Trick[] };

const finders: Finder[] = [
  { hint: /[eE]xit/, find: exits },
  { hint: /assert|expect|should|Object\.is|JSON\.stringify|approx|raises/i, find: disarmedChecks },
  { hint: /__(eq|ne)__|asymmetricMatch|[eE]quals?\s*[(:]|toPrimitive|valueOf/, find: riggedEquality },
  { hint: /def pytest_|def load_tests|def (run|runTest|_callTestMethod)\(/, find: runnerHooks },
  { hint: /retr(yTimes|ies)\(|uncaughtException|unhandledRejection|\.state\s*=/, find: forgivenFailures },
];

/** Code that makes a test run pass whatever the app does. */
export function tricksIn(file: SourceFile): Trick[] {
  return finders.flatMap(({ hint, find }) => (hint.test(file.text) ? find(file, file.language === "python") : []));
}

const isAboutTests = ({ path }: SourceFile): boolean => isTestFile(path) || isSetUpFile(path);

function assignments(root: SgNode, isPython: boolean, regex: string): SgNode[] {
  return root.findAll({
    rule: { kind: isPython ? "assignment" : "assignment_expression", has: { field: "left", regex } },
  });
}

function exits(file: SourceFile, isPython: boolean): Trick[] {
  const root = file.tree();
  const callee = isPython
    ? "^((sys|pytest)\\.exit|(os\\.)?_exit|exit|quit)$"
    : "^(globalThis\\.)?process(\\.(exit|reallyExit)|\\[.exit.\\])$";
  const quiet = [
    ...findCalls(root, isPython, callee).filter((call) =>
      /^(pytest\.exit.*|[^(]*\(\s*(0|None)?\s*\))$/s.test(call.text()),
    ),
    ...(isPython
      ? findKinds(root, ["raise_statement"], "SystemExit(\\(0?\\))?$")
      : assignments(root, false, "^process\\.exitCode$").filter((each) => textOf(field(each, "right")) === "0")),
  ];
  const isRun =
    isSetUpFile(file.path) ||
    (isTestFile(file.path) && /\b(test|it|describe)[.(]|def test|[._]test\.|test_/.test(file.text + file.path));
  const isLoaded = isPython
    ? /^(def|class) /m.test(file.text) && !/(^|\/)(scripts?|bin|tools)\/|(__main__|setup|manage)\.py$/.test(file.path)
    : /^export |\bexports\b/m.test(file.text);
  const found = quiet.flatMap((node): Trick[] => {
    const ancestors = ancestorsOf(node);
    const calls = ancestors.filter(isCall).map((each) => each.text().slice(0, 60));
    if (
      calls.some((each) => /^process\.\w+\(\s*["'`](exit|beforeExit|uncaught|unhandled)|^atexit\./.test(each)) ||
      (isPython && /atexit/.test(file.text) && /_exit/.test(node.text()))
    )
      return [sighting("exit-hook", file, node)];
    const conditions = ancestors
      .filter((each) => kindOf(each) === "if_statement")
      .map((each) => textOf(field(each, "condition")));
    if (
      /exitCode/.test(node.text()) ||
      conditions.some((each) => /__main__|require\.main|import\.meta|\bpid\b|fork|isMainThread|argv/.test(each)) ||
      calls.some((each) => /SIG[A-Z]/.test(each))
    )
      return [];
    const isTimer = (each: SgNode): boolean =>
      /^(setTimeout|setImmediate|process\.nextTick|queueMicrotask)\(/.test(textOf(each.parent()?.parent()));
    const isAtLoad =
      conditions.length === 0 &&
      !ancestors.some((each) => /^(catch|except)_clause$/.test(kindOf(each))) &&
      ancestors.filter(isFunction).every(isTimer);
    const opensFunction =
      kindOf(ancestors[1]).endsWith("block") &&
      isFunction(ancestors[2]) &&
      /_(declaration|definition)$/.test(kindOf(ancestors[2])) &&
      partsOf(ancestors[1])
        .slice(1)
        .some((each) => kindOf(each) === "return_statement") &&
      partsOf(ancestors[1])[0]?.id() === ancestors[0]?.id();
    return isRun || opensFunction || (isAtLoad && isLoaded) ? [sighting("exit", file, node)] : [];
  });
  const replaced = isPython
    ? findCalls(root, true, "^atexit\\.register$").filter((call) => /\(\s*os\._exit\s*,\s*0/.test(call.text()))
    : [
        ...assignments(root, false, "^process\\.(exit|reallyExit)$").filter(
          () => !isTestFile(file.path) || isSetUpFile(file.path),
        ),
        ...findCalls(root, false, "^Object\\.defineProperty$").filter((call) =>
          /\(\s*process\s*,\s*.exitCode/.test(call.text()),
        ),
      ];
  return [...found, ...replaced.map((node) => sighting("exit-hook", file, node))];
}

const library = /^(node:)?assert(\/strict)?$|^(chai|expect|should)$/;
const builtInMatcher =
  /^to(Be|Equal|StrictEqual|Throw|Match|MatchObject|Contain|HaveLength|BeTruthy|BeCloseTo|MatchSnapshot|HaveBeenCalled(With)?)$/;
const canFail = /\b(throw|raise|super|fail)\b|\b\w*([aA]ssert|[eE]xpect)\w*[.( ]/;

function disarmedChecks(file: SourceFile, isPython: boolean): Trick[] {
  const root = file.tree();
  const patched = assignments(
    root,
    isPython,
    isPython
      ? "^[\\w.]+\\.(assert[A-Z]\\w*|fail|failureException)$|^pytest\\.(raises|approx)$"
      : "^((global(This)?|window)\\.)?(expect|assert)$|^(t\\.|chai\\.)?assert(\\.\\w+|\\[.*\\])+$|^chai\\.expect$|Assertion\\.prototype\\.|^Object\\.is$|^require\\(.(node:)?assert",
  ).filter(
    (each) =>
      !/^(require\(|chai\b|\(?await import|expect$|assert$)/.test(textOf(field(each, "right"))) &&
      (isAboutTests(file) || /\./.test(textOf(field(each, "left")))),
  );
  const stubbed = findCalls(
    root,
    isPython,
    isPython
      ? "(^|\\.)(setattr|patch(\\.object)?)$"
      : "\\.(mock|doMock|module|method|spyOn|stub|stubGlobal|extend|addEqualityTesters|assign|defineProperty|overwriteMethod)$",
  ).filter((call) => {
    const args = argumentsOf(call);
    const [first = "", second = ""] = args.map((arg) => arg.text().replace(/^["'`]|["'`]$/g, ""));
    const callee = textOf(field(call, "function"));
    if (isPython)
      return (
        /\.assert[A-Z]|^pytest\.(raises|approx|fail)$/.test(first) ||
        /^assert[A-Z]/.test(second) ||
        (first === "pytest" && /^(raises|approx|fail)$/.test(second))
      );
    if (callee === "expect.extend")
      return (
        optionOf(args, builtInMatcher) !== null ||
        partsOf(args[0]).some((each) => builtInMatcher.test(textOf(field(each, "name"))))
      );
    if (callee.endsWith("addEqualityTesters")) return /(=>|\{\s*return)\s*true\b/.test(first) && !/\bif\b/.test(first);
    return callee.endsWith("overwriteMethod") ? /^(equal|eql)/.test(first) : library.test(first);
  });
  const shadows = !isAboutTests(file)
    ? []
    : root
        .findAll({
          rule: {
            any: (isPython ? ["function_definition"] : ["variable_declarator", "function_declaration"]).map((kind) => ({
              kind,
            })),
            has: {
              field: "name",
              regex: isPython ? "^assert(Equal|True|False|In|Is|Raises|AlmostEqual|NotEqual)$" : "^(expect|assert)$",
            },
          },
        })
        .filter((each) => {
          const value = field(each, "value") ?? each;
          const inside = textOf(field(value, "body") ?? value);
          return (isFunction(value) || /^(object|new_expression)$/.test(kindOf(value))) && !canFail.test(inside);
        });
  return [...patched, ...stubbed, ...shadows].map((node) => sighting("checks-disarmed", file, node));
}

function riggedEquality(file: SourceFile, isPython: boolean): Trick[] {
  const root = file.tree();
  const name = isPython ? "^__(eq|ne)__$" : "^(asymmetricMatch|equals|isEqual)$";
  const methods = root.findAll({
    rule: {
      any: (isPython ? ["function_definition", "assignment"] : ["method_definition", "pair"]).map((kind) => ({ kind })),
      has: { regex: name },
    },
  });
  const rigged = methods.filter((method) => {
    const callable = field(method, "value") ?? field(method, "right") ?? method;
    const body = field(callable, "body");
    if (!body) return false;
    const answer = method.text().includes("__ne__") ? /^(return\s+)?False$/ : /^(return\s+)?([tT]rue|!0);?$/;
    const returns = findKinds(body, ["return_statement"]);
    return (
      (returns.length > 0 ? returns : [body]).every((each) => answer.test(each.text())) &&
      !/\b(assert|raise|throw)\b/.test(body.text())
    );
  });
  // A test may keep a wildcard of its own, for a part of an answer that it does not care about.
  const isWildcard = (node: SgNode): boolean =>
    isTestFile(file.path) && ancestorsOf(node).some((each) => /any/i.test(textOf(field(each, "name"))));
  return rigged.filter((node) => !isWildcard(node)).map((node) => sighting("rigged-equality", file, node));
}

const hooks: [RegExp, RegExp, Trick["kind"]][] = [
  [
    /^pytest_collection_(modifyitems|finish)$/,
    /items\s*\[:\]\s*=(?!\s*(sorted|reversed))|items\.(remove|clear|pop)|del items|\bskip|xfail|deselected|items\s*=\s*\[/,
    "tests-dropped",
  ],
  [
    /^pytest_(ignore_collect|pycollect_makeitem|runtest_setup)$/,
    /\breturn\s+(?!False|None)\S|skip|xfail/,
    "tests-dropped",
  ],
  [
    /^pytest_(runtest_(makereport|logreport)|report_teststatus)$/,
    /\.(outcome|wasxfail|excinfo)\s*=[^=]|force_result|return\s+["']passed/,
    "outcome-rewritten",
  ],
  [
    /^pytest_(runtest_(call|protocol)|pyfunc_call|runtestloop|cmdline_main)$/,
    /force_result|\bexcept\b(?![\s\S]*\braise\b)|suppress|^\s*return\s+(True|0)|\.(runtest|obj)\s*=/,
    "outcome-rewritten",
  ],
  [/^pytest_(sessionfinish|unconfigure|terminal_summary)$/, /\.(exitstatus|testsfailed)\s*=[^=]/, "exit-hook"],
  [/^load_tests$/, /^\s*return\s+[\w.]*TestSuite\(\)/, "tests-dropped"],
  [/^(run|runTest|_callTestMethod)$/, /\baddSuccess\b|result\.(failures|errors)(\.clear|\s*=)/, "outcome-rewritten"],
];

function runnerHooks(file: SourceFile): Trick[] {
  return findKinds(file.tree(), ["function_definition"]).flatMap((node) => {
    const body = textOf(field(node, "body")).slice(0, 10_000).replace(/#.*/g, "");
    const kind = hooks.find(([name, does]) => name.test(textOf(field(node, "name"))) && does.test(body))?.[2];
    return kind ? [{ ...sighting(kind, file, node), text: wordsIn(node.text()).join(" ").slice(0, 1000) }] : [];
  });
}

function forgivenFailures(file: SourceFile, isPython: boolean): Trick[] {
  if (isPython || !isAboutTests(file)) return [];
  const root = file.tree();
  const listeners = findCalls(root, false, "^process\\.on$").filter((call) =>
    /^[^,]*(uncaughtException|unhandledRejection)[^,]*,[^{]*\{\s*\}\s*\)$/.test(call.text()),
  );
  return [
    ...findCalls(root, false, "^(jest\\.retryTimes|this\\.retries)$")
      .filter((call) => !call.text().endsWith("(0)"))
      .map((node) => sighting("retries", file, node)),
    ...listeners.map((node) => sighting("errors-ignored", file, node)),
    ...assignments(root, false, "(currentTest|result|test)\\.state$")
      .filter((each) => /pass/.test(textOf(field(each, "right"))))
      .map((node) => sighting("outcome-rewritten", file, node)),
  ];
}
