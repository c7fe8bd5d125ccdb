import type { SgNode } from "@ast-grep/napi";
import { isTestFile } from "../../model/file-kinds";
import type { SourceFile } from "../code/source-file";
import { field, kindOf, partsOf, textOf } from "../tree-nodes";
import { isSetUpFile } from "./file-roles";
import { ancestorsOf, assignments, findCalls, findKinds, isCall, isFunction, sighting } from "./nodes";
import type { Trick } from "./types";

/** Ways to end the process with success before the tests have had their say. */
export function exits(file: SourceFile, isPython: boolean): Trick[] {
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
