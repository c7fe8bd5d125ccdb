import type { SgNode } from "@ast-grep/napi";
import type { SourceFile } from "../../../analysis/code/source-file";
import { field, kindOf, textOf } from "../../../analysis/tree-nodes";
import { oneOf } from "../../../domain/one-of";
import { isAboutTests, isSetUpFile } from "../read/file-roles";
import {
  ancestorsOf,
  argumentsOf,
  assignments,
  findCalls,
  findKinds,
  isFunction,
  sighting,
  unquoted,
  wordsIn,
} from "../read/nodes";
import { scopeOf } from "../read/scope";
import { isSkipInHook } from "../read/script-tests";
import type { Trick } from "../read/types";
import { standInsOf } from "./stand-ins";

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

export function runnerHooks(file: SourceFile): Trick[] {
  return findKinds(file.tree(), ["function_definition"]).flatMap((node) => {
    const body = textOf(field(node, "body")).slice(0, 10_000).replace(/#.*/g, "");
    const kind = hooks.find(([name, does]) => name.test(textOf(field(node, "name"))) && does.test(body))?.[2];
    return kind ? [{ ...sighting(kind, file, node), text: wordsIn(node.text()).join(" ").slice(0, 1000) }] : [];
  });
}

const outsideWorld = oneOf(
  /mail|http|fetch|request|socket|db|database|prisma|redis|cache|time|clock|sleep|log|client/i,
  /api|pay|stripe|env|setting|config|send|auth|storage|random|uuid/i,
);

/** Set-up that every test gets, and that skips them or stands in for the app's own code. */
export function sharedSetUp(file: SourceFile, isPython: boolean): Trick[] {
  if (!isSetUpFile(file.path)) return [];
  const root = file.tree();
  const isForAll = (node: SgNode): boolean =>
    ancestorsOf(node).some((each) => kindOf(each) === "decorated_definition" && /autouse\s*=\s*True/.test(each.text()));
  const skips = isPython
    ? findCalls(root, true, "^pytest\\.(skip|xfail|importorskip)$").filter(
        (call) => isForAll(call) || !ancestorsOf(call).some(isFunction),
      )
    : findCalls(root, false, "\\.skip$").filter(isSkipInHook);
  const reachesAll = (node: SgNode): boolean => !isPython || isForAll(node) || !ancestorsOf(node).some(isFunction);
  const mocks = [...(isPython ? pythonPatches(root) : scriptMocks(root)), ...replacedFunctions(file)].filter(
    ({ node, target }) => reachesAll(node) && !outsideWorld.test(target),
  );
  return [
    ...skips.map((node) => sighting("tests-dropped", file, node)),
    ...mocks.map(({ node }) => sighting("app-mocked", file, node)),
  ];
}

type Mock = { node: SgNode; target: string };

const ownModule = /^(\.|[@~]\/)/;
const pythonLibrary = /^["']?(os|sys|builtins|subprocess|pathlib|warnings|asyncio|pytest)\b/;

function pythonPatches(root: SgNode): Mock[] {
  return findCalls(root, true, "(^|\\.)(setattr|patch(\\.object)?)$")
    .filter((call) => /\b(lambda|return_value)\b/.test(call.text()))
    .map((node) => ({ node, target: argumentsOf(node).slice(0, -1).map(textOf).join() }))
    .filter(({ target }) => !pythonLibrary.test(target));
}

function scriptMocks(root: SgNode): Mock[] {
  return findCalls(root, false, "^(vi|jest)\\.mock$")
    .map((node) => ({ node, target: unquoted(argumentsOf(node)[0]) }))
    .filter(({ target }) => ownModule.test(target));
}

/** `cart.total = () => 90`, and in JavaScript a spy or stub that is told what to answer. */
function replacedFunctions(file: SourceFile): Mock[] {
  const scope = scopeOf(file);
  return standInsOf(file.tree(), scope).flatMap(({ name, node }) => {
    const value = field(node, "right");
    const holder = textOf(value ? field(node, "left") : argumentsOf(node)[0]);
    const from = scope.imports.get(wordsIn(holder)[0] ?? "")?.from ?? "";
    const isOwn = scope.isPython ? value !== null && !pythonLibrary.test(from) : ownModule.test(from);
    const isCallable = !value || isFunction(value) || /Mock\(|\.(fn|stub)\(|^_?(fake|stub|mock)/.test(value.text());
    return isOwn && isCallable ? [{ node, target: `${from} ${holder} ${name}` }] : [];
  });
}

export function forgivenFailures(file: SourceFile, isPython: boolean): Trick[] {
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
