import type { SgNode } from "@ast-grep/napi";
import { argumentsOf, chainAfter, methodOn } from "../../analysis/app-code/calls";
import { above, dressed, functionAround, is, isFunction, ofKind, parameterNames } from "../../analysis/app-code/nodes";
import { perFile, perFunction } from "../../analysis/app-code/per-file";
import type { View } from "../../analysis/app-code/view";
import { settingOf, staysInPage, type WebCall, webCallsOf } from "../../analysis/app-code/web-calls";
import { field } from "../../analysis/tree-nodes";
import { oneOf } from "../../domain/one-of";
import type { CodeGap } from "../new-gaps";

/** The others throw on a status that means failure. */
const silentLibraries = /^(fetch|requests|httpx|aiohttp)$/;
const readsBody = /^(json|text|blob|arrayBuffer|content)$/;
const looksAtOutcome = oneOf(
  /(?<!console|toast|logger|logging|log|message)\.(errors?|success|ok)\b(?!\()/,
  /(\[|\.get\()["'](errors?|success|ok|status)["']/,
  /["']errors?["'] (not )?in\b/,
  /\{[^{}\n]{0,80}\b(errors?|success)\b[^{}\n]{0,80}\}\s*=[^>]/,
  /\.status\s*[!=]==?\s*["']|[sS]chema\.(safeP|p)arse\(/,
);

const mentionsOutcome = perFile((view) => looksAtOutcome.test(view.code(view.root)));

const readsOutcome = perFunction((view, scope) => looksAtOutcome.test(view.code(scope)));

export function findUncheckedResponses(view: View): CodeGap<"unchecked-response">[] {
  return webCallsOf(view)
    .filter((call) => silentLibraries.test(call.library) && !staysInPage(call))
    .flatMap((call) => {
      const use = useOf(view, call);
      if (use === "checked" || (use === "dropped" && !changesSomething(view, call))) return [];
      const raisesItself = view.isPython && call.client && /raise_for_status|hooks/.test(view.code(view.root));
      if (raisesItself || readsOutcome(view, call.node)) return [];
      const mendDetail = view.isPython
        ? "Call `raise_for_status()` on the response first, or test its status."
        : "Test `response.ok` first, and throw or show a message when it is false.";
      const detail = `\`${call.callee}\` does not fail on a 4xx or 5xx answer, and nothing looks at the status. ${mendDetail}`;
      const isOwnFile = /\.(json|txt|md|svg|html|wasm)["'`]$/.test(argumentsOf(call)[0]?.text() ?? "");
      const isGuess = use === "dropped" || isOwnFile || mentionsOutcome(view) || mayCope(view, call.node);
      return [{ rule: "unchecked-response" as const, at: call.node, detail, isGuess }];
    });
}

/** A response that is handed on counts as checked: that is for its taker to do. */
function useOf(view: View, call: WebCall): "read" | "dropped" | "checked" {
  const [first] = chainAfter(call).links;
  if (first?.name === "then") {
    const [taker] = argumentsOf(first);
    const [name] = taker && isFunction(taker) ? parameterNames(taker) : [];
    const body = field(taker, "body");
    return name && body ? judgeUses(view.uses(name, body), /^\w+$/.test(name)) : "checked";
  }
  const outer = dressed(call.node);
  if (readsBody.test(methodOn(outer)?.name ?? "")) return "read";
  const holder = outer.parent();
  if (is(holder, /^expression_statement$/))
    return view.isPython || outer.id() !== call.node.id() ? "dropped" : "checked";
  if (!is(holder, /^(variable_declarator|assignment|assignment_expression|as_pattern)$/)) return "checked";
  const target = field(holder, "name") ?? field(holder, "left") ?? field(holder, "alias");
  if (!target || !/^[\w$]+$/.test(target.text())) return "checked";
  const uses = view.uses(target.text(), functionAround(call.node) ?? view.root);
  return judgeUses(
    uses.filter((use) => !isBeingSet(use)),
    true,
  );
}

function judgeUses(uses: SgNode[], isPlainName: boolean): "read" | "dropped" | "checked" {
  const members = uses.map(
    (use) => (field(use.parent(), "property") ?? field(use.parent(), "attribute"))?.text() ?? "",
  );
  if (!isPlainName || members.some((member) => !readsBody.test(member))) return "checked";
  return members.length > 0 ? "read" : "dropped";
}

function isBeingSet(use: SgNode): boolean {
  const parent = use.parent();
  if (is(parent, /^as_pattern_target$/)) return true;
  return is(parent, /^(variable_declarator|assignment(_expression)?)$/) && parent?.child(0)?.id() === use.id();
}

/** The body is tested in some way of the app's own, or is raw bytes, which are often read from the page itself. */
const mayCope = perFunction((view, scope) => {
  const calls = view.calls(scope);
  if (calls.some(({ name }) => /^(blob|arrayBuffer)$/.test(name))) return true;
  const isHolder = (node: SgNode): boolean => is(node, /^(variable_declarator|assignment)$/);
  const holders = calls.flatMap(({ name, node }) => (name === "json" ? above(node, isHolder).filter(isHolder) : []));
  const names = new Set(holders.flatMap((holder) => wordsOf(holder.child(0))));
  return ofKind(scope, "if_statement").some((each) =>
    wordsOf(field(each, "condition")).some((word) => names.has(word)),
  );
});

function wordsOf(node: SgNode | null): string[] {
  return node?.text().match(/(?<![.\w$])[\w$]+/g) ?? [];
}

function changesSomething(view: View, call: WebCall): boolean {
  const method = settingOf(view, argumentsOf(call), /^method$/)?.text() ?? call.name;
  return /post|put|patch|delete/i.test(method);
}
