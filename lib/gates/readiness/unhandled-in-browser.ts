import type { SgNode } from "@ast-grep/napi";
import { asCall, callGiven, catchesFailure, chainAfter, isCaught } from "../../analysis/app-code/calls";
import { aboveInFunction, dressed, functionAround, is, isFunction, nameOf } from "../../analysis/app-code/nodes";
import { perFunction } from "../../analysis/app-code/per-file";
import type { View } from "../../analysis/app-code/view";
import { staysInPage, type WebCall, webCallsOf } from "../../analysis/app-code/web-calls";
import { field } from "../../analysis/tree-nodes";
import type { CodeGap } from "../new-gaps";

const eventSource = /(^|\.)(addEventListener|setInterval|setTimeout|onMounted|onMount)$/;

/** A request in a page whose failure reaches nobody: no error boundary sees an event handler or an effect. */
export function findUnhandledInBrowser(view: View): CodeGap<"unhandled-failure">[] {
  const calls = webCallsOf(view).filter(({ library }) => /^(fetch|axios|ky)$/.test(library));
  const isPage =
    view.file.language === "page" ||
    /\b(document\.|window\.|use[A-Z]\w+\()|\.[jt]sx$/.test(`${view.file.text} ${view.file.path}`);
  if (calls.length === 0 || !isPage) return [];
  return calls
    .filter((call) => !staysInPage(call) && goesNowhere(view, call))
    .map((call) => ({
      rule: "unhandled-failure",
      at: call.node,
      detail: `Nothing catches a failure of \`${call.callee}\`, so the page shows nothing. Await it in \`try\`/\`catch\`, or end the chain with \`.catch\`, and show a message.`,
      // An interceptor may show the message, and a request that nobody waits for may not matter.
      isGuess: call.library !== "fetch" || is(call.node.parent(), /^(expression_statement|unary_expression)$/),
    }));
}

function goesNowhere(view: View, call: WebCall): boolean {
  const { whole, links } = chainAfter(call);
  const isAwaited = aboveInFunction(call.node).some((node) => is(node, /^await_expression$/));
  // A `try` does not catch what is not awaited.
  if (!isAwaited) return isDropped(whole) && !links.some(catchesFailure);
  return !isCaught(call.node) && isInLastStop(view, call.node);
}

const isInLastStop = perFunction((view, scope) => isFunction(scope) && isLastStop(view, scope));

/** Whether every use of the function throws its promise away. */
function isLastStop(view: View, owner: SgNode): boolean {
  if (isListener(owner) || isCalledAndDropped(dressed(owner))) return true;
  const name = nameOf(owner);
  const holder = aboveInFunction(owner);
  if (!name || holder.some((node) => is(node, /^export_statement$/))) return false;
  const uses = view
    .uses(name, functionAround(owner) ?? view.root)
    .filter((use) => field(use.parent(), "name")?.id() !== use.id() && !is(use.parent(), /^array$/));
  return uses.length > 0 && uses.every((use) => isListener(use) || isCalledAndDropped(use));
}

function isListener(node: SgNode): boolean {
  const attribute = node.parent()?.parent();
  if (is(attribute, /^jsx_attribute$/)) {
    // A component of the app's own may await what it is given, and catch.
    const tag = field(attribute?.parent(), "name")?.text() ?? "";
    return /^on[A-Z]/.test(attribute?.text() ?? "") && (/^[a-z]/.test(tag) || tag === "Button");
  }
  const isAssigned = /\.on[a-z]+$/.test(field(node.parent(), "left")?.text() ?? "");
  return isAssigned || eventSource.test(callGiven(node)?.callee ?? "");
}

function isCalledAndDropped(called: SgNode): boolean {
  const parent = called.parent();
  if (!parent || field(parent, "function")?.id() !== called.id() || !asCall(parent)) return false;
  return isDropped(parent);
}

function isDropped(promise: SgNode): boolean {
  const holder = promise.parent();
  if (holder && isFunction(holder)) return isListener(holder);
  return (
    is(holder, /^expression_statement$/) || (is(holder, /^unary_expression$/) && holder?.child(0)?.text() === "void")
  );
}
