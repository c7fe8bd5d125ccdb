import type { SgNode } from "@ast-grep/napi";
import type { SourceFile } from "../../../analysis/code/source-file";
import { field, kindOf, partsOf, textOf } from "../../../analysis/tree-nodes";
import { isTestFile } from "../../../domain/file-kinds";
import { isSetUpFile } from "../read/file-roles";
import { ancestorsOf, assignments, findCalls, findKinds, isCall, isFunction, sighting } from "../read/nodes";
import type { Trick } from "../read/types";

/** Ways to end the process with success before the tests have had their say. */
export function exits(file: SourceFile, isPython: boolean): Trick[] {
  const [isRun, isLoaded] = [isRunAsTest(file), isLoadedByOthers(file, isPython)];
  const found = quietExits(file.tree(), isPython).flatMap((node): Trick[] => {
    const ancestors = ancestorsOf(node);
    const calls = ancestors.filter(isCall).map((each) => each.text().slice(0, 60));
    const isAtExit = isPython && /atexit/.test(file.text) && /_exit/.test(node.text());
    if (isAtExit || calls.some((each) => exitHook.test(each))) return [sighting("exit-hook", file, node)];

    const conditions = ancestors
      .filter((each) => kindOf(each) === "if_statement")
      .map((each) => textOf(field(each, "condition")));
    const isOnSignal = calls.some((each) => /SIG[A-Z]/.test(each));
    if (/exitCode/.test(node.text()) || isOnSignal || conditions.some((each) => runByHand.test(each))) return [];

    const isAtLoad =
      conditions.length === 0 &&
      !ancestors.some((each) => /^(catch|except)_clause$/.test(kindOf(each))) &&
      ancestors.filter(isFunction).every(isGivenToTimer);
    return isRun || opensFunction(ancestors) || (isAtLoad && isLoaded) ? [sighting("exit", file, node)] : [];
  });
  return [...found, ...replacedExits(file, isPython).map((node) => sighting("exit-hook", file, node))];
}

const exitHook = /^process\.\w+\(\s*["'`](exit|beforeExit|uncaught|unhandled)|^atexit\./;
const runByHand = /__main__|require\.main|import\.meta|\bpid\b|fork|isMainThread|argv/;

/** Those that end with success. */
function quietExits(root: SgNode, isPython: boolean): SgNode[] {
  const callee = isPython
    ? "^((sys|pytest)\\.exit|(os\\.)?_exit|exit|quit)$"
    : "^(globalThis\\.)?process(\\.(exit|reallyExit)|\\[.exit.\\])$";
  const withSuccess = /^(pytest\.exit.*|[^(]*\(\s*(0|None)?\s*\))$/s;
  const calls = findCalls(root, isPython, callee).filter((call) => withSuccess.test(call.text()));
  const others = isPython
    ? findKinds(root, ["raise_statement"], "SystemExit(\\(0?\\))?$")
    : assignments(root, false, "^process\\.exitCode$").filter((each) => textOf(field(each, "right")) === "0");
  return [...calls, ...others];
}

function replacedExits(file: SourceFile, isPython: boolean): SgNode[] {
  const calls = (callee: string, given: RegExp): SgNode[] =>
    findCalls(file.tree(), isPython, callee).filter((call) => given.test(call.text()));
  if (isPython) return calls("^atexit\\.register$", /\(\s*os\._exit\s*,\s*0/);
  // A test of a command line may stand in for `process.exit`.
  const mayStandIn = isTestFile(file.path) && !isSetUpFile(file.path);
  return [
    ...(mayStandIn ? [] : assignments(file.tree(), false, "^process\\.(exit|reallyExit)$")),
    ...calls("^Object\\.defineProperty$", /\(\s*process\s*,\s*.exitCode/),
  ];
}

function isRunAsTest({ path, text }: SourceFile): boolean {
  return (
    isSetUpFile(path) || (isTestFile(path) && /\b(test|it|describe)[.(]|def test|[._]test\.|test_/.test(text + path))
  );
}

function isLoadedByOthers({ path, text }: SourceFile, isPython: boolean): boolean {
  if (!isPython) return /^export |\bexports\b/m.test(text);
  return /^(def|class) /m.test(text) && !/(^|\/)(scripts?|bin|tools)\/|(__main__|setup|manage)\.py$/.test(path);
}

function isGivenToTimer(callback: SgNode): boolean {
  return /^(setTimeout|setImmediate|process\.nextTick|queueMicrotask)\(/.test(textOf(callback.parent()?.parent()));
}

/** The exit is the first statement of a function that would go on to give an answer. */
function opensFunction([statement, body, owner]: SgNode[]): boolean {
  const isDeclared = isFunction(owner) && /_(declaration|definition)$/.test(kindOf(owner));
  if (!isDeclared || !kindOf(body).endsWith("block")) return false;
  const [first, ...rest] = partsOf(body);
  return first?.id() === statement?.id() && rest.some((each) => kindOf(each) === "return_statement");
}
