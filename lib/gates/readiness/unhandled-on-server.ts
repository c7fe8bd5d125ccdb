import type { SgNode } from "@ast-grep/napi";
import { asCall, type Call, catchesFailure, chainAfter, isCaught, receiverOf } from "../../analysis/app-code/calls";
import { type Handler, handlersOf } from "../../analysis/app-code/handlers";
import { importsOf } from "../../analysis/app-code/imports";
import { functionAround, is, isFunction, isInTry, ofKind } from "../../analysis/app-code/nodes";
import { isSupabaseCall } from "../../analysis/app-code/supabase";
import { resolve, type View } from "../../analysis/app-code/view";
import { field, partsOf } from "../../analysis/tree-nodes";
import type { CodeGap } from "../new-gaps";

type Unhandled = CodeGap<"unhandled-failure">;

const catchingFramework = /^(fastify|hono|koa|@koa|elysia|@hapi|@nestjs|next|h3|msw|itty-router)\b/;
const neverFails = /^(Promise\.(allSettled|resolve)|sleep|delay|wait|setTimeout)$|\.safeParseAsync$/;

/** Express 4 and Node's own server let a failed `await` end the process. The other frameworks answer with a 500. */
export function findUnhandledOnServer(view: View, isOldExpress: boolean): Unhandled[] {
  if (view.isPython) return [];
  const handlers = handlersOf(view);
  if (handlers.length === 0) return [];
  const isExposed = isOldExpress && ![...importsOf(view).values()].some((source) => catchingFramework.test(source));
  return handlers.flatMap((handler) => {
    const isOnItsOwn = handler.reached === "server" || (isExposed && handler.reached !== "framework");
    return [...(isOnItsOwn && !handler.isWrapped ? uncaughtAwait(view, handler) : []), ...looseChains(view, handler)];
  });
}

function uncaughtAwait(view: View, { node, reached }: Handler): Unhandled[] {
  const [at] = riskyAwaits(view, node, 2);
  if (!at) return [];
  const serverDetail = reached === "server" ? "Node's HTTP server" : "Express 4";
  const mendDetail = reached === "server" ? "log the error and answer with a 500" : "call `next(error)`";
  const detail = `${serverDetail} does not catch a rejected \`await\`, so the request hangs or the process exits. Put every \`await\` of this handler in \`try\`, and in \`catch\` ${mendDetail}.`;
  // Whoever mounts it in another file may wrap it.
  return [{ rule: "unhandled-failure", at, detail, isGuess: reached === "elsewhere" }];
}

function riskyAwaits(view: View, scope: SgNode, depth: number): SgNode[] {
  return ofKind(scope, "await_expression").filter(
    (node) => functionAround(node)?.id() === scope.id() && !isCaught(node) && mayReject(view, partsOf(node)[0], depth),
  );
}

function mayReject(view: View, awaited: SgNode | undefined, depth: number): boolean {
  const call = asCall(resolve(view, awaited));
  if (!call) return true;
  if (catchesFailure(call) || neverFails.test(call.callee) || /\.catch\(\)\.finally$/.test(call.callee)) return false;
  if (call.callee === "Promise") return /\brej(ect)?\b/.test(view.code(call.node));
  if (chainBefore(call).some((link) => isSupabaseCall(view, link)) || /supabase\w*\.auth\./i.test(call.callee))
    return call.callee.includes("throwOnError");
  const helper = view.valueOf(call.callee, call.node);
  if (!helper || !isFunction(helper) || depth === 0) return true;
  return !catchesAll(view, helper, depth - 1);
}

/** A helper in the same file that takes care of its own failures. */
function catchesAll(view: View, helper: SgNode, depth: number): boolean {
  const throws = ofKind(helper, "throw_statement").some((statement) => !isInTry(statement));
  return (
    !throws &&
    /\bcatch\b/.test(view.code(field(helper, "body") ?? helper)) &&
    riskyAwaits(view, helper, depth).length === 0
  );
}

function chainBefore(call: Call): Call[] {
  const chain = [call];
  for (let link = asCall(receiverOf(call)); link && chain.length < 20; link = asCall(receiverOf(link)))
    chain.push(link);
  return chain;
}

/** No framework can catch a promise that it is never handed. */
function looseChains(view: View, handler: Handler): Unhandled[] {
  return view
    .calls(handler.node)
    .filter((call) => call.name === "then" && functionAround(call.node)?.id() === handler.node.id())
    .filter((call) => is(chainAfter(call).whole.parent(), /^expression_statement$/))
    .filter(
      (call) =>
        ![...chainBefore(call), ...chainAfter(call).links].some(
          (link) => catchesFailure(link) || isSupabaseCall(view, link),
        ),
    )
    .map(({ node }) => ({
      rule: "unhandled-failure",
      at: node,
      detail:
        "This `.then` chain has no `.catch`, and is neither awaited nor returned. End it with a `.catch` that logs the error and answers.",
    }));
}
