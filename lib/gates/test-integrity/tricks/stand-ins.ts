import type { SgNode } from "@ast-grep/napi";
import { field, kindOf, textOf } from "../../../analysis/tree-nodes";
import { assignments, chainOf, findCalls, findKinds, isString, unquoted } from "../read/nodes";
import type { FileScope } from "../read/scope";

/** A function that a test replaces with one of its own. */
export type StandIn = { name: string; node: SgNode };

const scriptCallee =
  "^(vi|jest)\\.(mock|doMock|unstable_mockModule|spyOn)$|\\bmock\\.(method|module)$|\\.(stub|replace)$";
const pythonCallee = "(^|\\.)(patch(\\.object)?|setattr)$";

export function standInsOf(root: SgNode, scope: FileScope): StandIn[] {
  const calls = findCalls(root, scope.isPython, scope.isPython ? pythonCallee : scriptCallee);
  const assigned = assignments(root, scope.isPython, "^[\\w$]+(\\.[\\w$]+)+$");
  return [
    ...calls.flatMap((node) => namesReplacedBy(node, scope).map((name) => ({ name, node }))),
    ...assigned.flatMap((node) => {
      const names = textOf(field(node, "left")).split(".");
      return scope.imports.has(names[0] ?? "") ? [{ name: names.at(-1) ?? "", node }] : [];
    }),
  ];
}

function namesReplacedBy(call: SgNode, scope: FileScope): string[] {
  const { name = "", args } = chainOf(call).at(-1) ?? {};
  const [first, second, third] = args ?? [];
  if (/mock|module/i.test(name)) {
    const module = withoutExtension(unquoted(first && (findKinds(first, ["string"])[0] ?? first)));
    const factory = textOf(second);
    const keepsTheRest = /Actual|importOriginal|spy:\s*true/.test(factory);
    return [...scope.imports]
      .filter(
        ([, { from, original }]) => withoutExtension(from) === module && (!keepsTheRest || factory.includes(original)),
      )
      .map(([local]) => local);
  }
  // A spy leaves the function as it is, until it is told what to answer.
  if (
    name === "spyOn" &&
    !/^\.mock(Return|Resolved|Rejected|Impl)/.test(`.${textOf(field(call.parent(), "property"))}`)
  )
    return [];
  if ((name === "method" && !third) || /\bwraps\s*=/.test(call.text())) return [];
  if (scope.isPython && isString(first)) return unquoted(first).split(".").slice(-1);
  return isString(second) && kindOf(first) !== "regex" ? [unquoted(second)] : [];
}

function withoutExtension(module: string): string {
  return module.replace(/\.[cm]?[jt]sx?$/, "");
}
