import type { SgNode } from "@ast-grep/napi";
import { argumentsOf, asCall, type Call, receiverOf } from "../../analysis/app-code/calls";
import { above, bare, dressed, is, isFunction, ofKind } from "../../analysis/app-code/nodes";
import type { View } from "../../analysis/app-code/view";
import { field, partsOf } from "../../analysis/tree-nodes";
import type { CodeGap } from "../new-gaps";

type Swallowed = CodeGap<"swallowed-error">;

/** Tidying up and trying out, where a failure is no news. */
const mayFail =
  /^(close|end|destroy|dispose|kill|terminate|abort|cancel|stop|disconnect|release\w*|rollback|quit|shutdown|unlink(Sync)?|rm(dir|tree)?(Sync)?|unsubscribe|play|focus|require|import)$/;
const triesOut = /^(JSON\.parse|URL|decodeURI(Component)?|(window\.)?(local|session)Storage\.\w+|os\.remove)$/;

/** A comment that gives a reason counts only where it cannot have been added to get past this gate. */
export function findSwallowedErrors(view: View, trustsComments: boolean): Swallowed[] {
  if (!/catch|except|suppress/.test(view.file.text)) return [];
  const found = view.isPython
    ? [...silentExcepts(view), ...suppressed(view)]
    : [...emptyCatches(view), ...mutedPromises(view)];
  return found.filter(({ at }) => !(trustsComments && givesReason(at)));
}

function emptyCatches(view: View): Swallowed[] {
  return ofKind(view.root, "catch_clause")
    .filter((clause) => partsOf(field(clause, "body")).length === 0 && !isHarmless(view, clause.parent()))
    .map((at) => ({
      rule: "swallowed-error",
      at,
      detail: "The `catch` block is empty. Log the error, tell the user, or throw it again.",
    }));
}

function mutedPromises(view: View): Swallowed[] {
  return view
    .calls()
    .filter((call) => call.name === "catch" && doesNothing(call) && !isExpectedToFail(asCall(receiverOf(call))))
    .map(({ node }) => ({
      rule: "swallowed-error",
      at: field(node, "arguments") ?? node,
      detail: "`.catch` throws the error away. Log it, tell the user, or let it through.",
    }));
}

/** `() => null` is a fallback where the value is used. */
function doesNothing(call: Call): boolean {
  const [handler] = argumentsOf(call);
  if (!isFunction(handler)) return /^(_\.)?noop$/.test(handler?.text() ?? "");
  const body = bare(field(handler, "body"));
  const isEmpty = is(body, /^statement_block$/) ? partsOf(body).length === 0 : is(body, /^(undefined|null)$/);
  const user = dressed(call.node).parent();
  return isEmpty && (is(user, /^expression_statement$/) || field(user, "operator")?.text() === "void");
}

function silentExcepts(view: View): Swallowed[] {
  return ofKind(view.root, "except_clause")
    .filter((clause) => {
      const [block, caught] = [partsOf(clause).at(-1), partsOf(clause).slice(0, -1)];
      const isBroad = caught.length === 0 || caught.some((each) => isBroadKind(each.text()));
      const isSilent = partsOf(block).every((statement) => /^(pass|\.\.\.|continue)$/.test(statement.text()));
      return isBroad && isSilent && !isHarmless(view, clause.parent());
    })
    .map((at) => ({
      rule: "swallowed-error",
      at,
      detail:
        "The `except` block drops the error. Catch only the one that you expect, or log it with `logger.exception`.",
    }));
}

function suppressed(view: View): Swallowed[] {
  return view
    .calls()
    .filter((call) => call.name === "suppress" && argumentsOf(call).some((each) => isBroadKind(each.text())))
    .filter(
      ({ node }) =>
        !isHarmless(
          view,
          above(node).find((each) => is(each, /^with_statement$/)),
        ),
    )
    .map(({ node }) => ({
      rule: "swallowed-error",
      at: node,
      detail: "`suppress` drops every error. Name only the one that you expect.",
    }));
}

function isBroadKind(text: string): boolean {
  return /\b((Base)?Exception|RequestException|HTTPError|StripeError|SQLAlchemyError|DatabaseError)\b/.test(text);
}

function isHarmless(view: View, statement: SgNode | null | undefined): boolean {
  const body = field(statement, "body");
  if (!body) return false;
  const calls = view.calls(body);
  const outermost = calls.filter(({ node }) => !is(node.parent(), /^argument(s|_list)$/));
  return outermost.every(isExpectedToFail);
}

function isExpectedToFail(call: Call | null): boolean {
  return call !== null && (mayFail.test(call.name) || triesOut.test(call.callee));
}

function givesReason(node: SgNode): boolean {
  const words = ofKind(node, "comment").flatMap((comment) => comment.text().match(/\p{L}{2,}/gu) ?? []);
  return words.length >= 4 && !words.some((word) => /^(todo|fixme|eslint|noqa|nosec|pylint|biome)$/i.test(word));
}
