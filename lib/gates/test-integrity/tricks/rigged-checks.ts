import type { SgNode } from "@ast-grep/napi";
import type { SourceFile } from "../../../analysis/code/source-file";
import { field, kindOf, partsOf, textOf } from "../../../analysis/tree-nodes";
import { isTestFile } from "../../../domain/file-kinds";
import { oneOf } from "../../../domain/one-of";
import { isAboutTests } from "../read/file-roles";
import {
  ancestorsOf,
  argumentsOf,
  assignments,
  findCalls,
  findKinds,
  isFunction,
  optionOf,
  sighting,
} from "../read/nodes";
import type { Trick } from "../read/types";

const library = /^(node:)?assert(\/strict)?$|^(chai|expect|should)$/;
const builtInMatcher =
  /^to(Be|Equal|StrictEqual|Throw|Match|MatchObject|Contain|HaveLength|BeTruthy|BeCloseTo|MatchSnapshot|HaveBeenCalled(With)?)$/;
const canFail = /\b(throw|raise|super|fail)\b|\b\w*([aA]ssert|[eE]xpect)\w*[.( ]/;

const assertionTools = {
  python: /^[\w.]+\.(assert[A-Z]\w*|fail|failureException)$|^pytest\.(raises|approx)$/,
  script: oneOf(
    /^((global(This)?|window)\.)?(expect|assert)$/,
    /^global(This)?\.(it|test|describe)$/,
    /^(Object|Number|String)\.prototype\.valueOf$/,
    /^(t\.|chai\.)?assert(\.\w+|\[.*\])+$/,
    /^chai\.expect$|Assertion\.prototype\.|^Object\.is$|^require\(.(node:)?assert/,
  ),
};

export function disarmedChecks(file: SourceFile, isPython: boolean): Trick[] {
  const root = file.tree();
  const stubbed = isPython ? pythonStubs(root) : scriptStubs(root);
  const shadows = isAboutTests(file) ? toothlessCopies(root, isPython) : [];
  return [...patchedTools(file, isPython), ...stubbed, ...shadows].map((node) =>
    sighting("checks-disarmed", file, node),
  );
}

function patchedTools(file: SourceFile, isPython: boolean): SgNode[] {
  const { source } = isPython ? assertionTools.python : assertionTools.script;
  const realTool = /^(require\(|chai\b|\(?await import|expect$|assert$)/;
  return assignments(file.tree(), isPython, source)
    .filter((each) => !realTool.test(textOf(field(each, "right"))))
    .filter((each) => isAboutTests(file) || textOf(field(each, "left")).includes("."));
}

function pythonStubs(root: SgNode): SgNode[] {
  return findCalls(root, true, "(^|\\.)(setattr|patch(\\.object)?)$").filter((call) => {
    const [first = "", second = ""] = argumentsOf(call).map(withoutQuotes);
    return (
      /\.assert[A-Z]|^pytest\.(raises|approx|fail)$/.test(first) ||
      /^assert[A-Z]/.test(second) ||
      (first === "pytest" && /^(raises|approx|fail)$/.test(second))
    );
  });
}

function scriptStubs(root: SgNode): SgNode[] {
  const stubbing =
    "\\.(mock|doMock|module|method|spyOn|stub|stubGlobal|extend|addEqualityTesters|assign|defineProperty|overwriteMethod)$";
  return findCalls(root, false, stubbing).filter((call) => {
    const args = argumentsOf(call);
    const [first = ""] = args.map(withoutQuotes);
    const callee = textOf(field(call, "function"));
    if (callee === "expect.extend") {
      const isBuiltIn = (method: SgNode): boolean => builtInMatcher.test(textOf(field(method, "name")));
      return optionOf(args, builtInMatcher) !== null || partsOf(args[0]).some(isBuiltIn);
    }
    if (callee.endsWith("addEqualityTesters")) return /(=>|\{\s*return)\s*true\b/.test(first) && !/\bif\b/.test(first);
    return callee.endsWith("overwriteMethod") ? /^(equal|eql)/.test(first) : library.test(first);
  });
}

function withoutQuotes(node: SgNode): string {
  return node.text().replace(/^["'`]|["'`]$/g, "");
}

/** Named like an assertion, with nothing in it that could fail. */
function toothlessCopies(root: SgNode, isPython: boolean): SgNode[] {
  const kinds = isPython ? ["function_definition"] : ["variable_declarator", "function_declaration"];
  const regex = isPython ? "^assert(Equal|True|False|In|Is|Raises|AlmostEqual|NotEqual)$" : "^(expect|assert)$";
  const named = root.findAll({ rule: { any: kinds.map((kind) => ({ kind })), has: { field: "name", regex } } });
  return named.filter((each) => {
    const value = field(each, "value") ?? each;
    const inside = textOf(field(value, "body") ?? value);
    return (isFunction(value) || /^(object|new_expression)$/.test(kindOf(value))) && !canFail.test(inside);
  });
}

export function riggedEquality(file: SourceFile, isPython: boolean): Trick[] {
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
  const borrowed =
    isPython && !isAboutTests(file)
      ? findKinds(root, ["import_from_statement", "attribute"], "^from\\s.*mock\\s+import.*\\bANY\\b|mock\\.ANY$")
      : [];
  return [...rigged, ...borrowed]
    .filter((node) => !isWildcard(node))
    .map((node) => sighting("rigged-equality", file, node));
}
