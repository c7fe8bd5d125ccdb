import type { SgNode } from "@ast-grep/napi";
import { argumentsOf, asCall, chainAfter } from "../../analysis/app-code/calls";
import { handlersOf } from "../../analysis/app-code/handlers";
import { above, is, isFunction } from "../../analysis/app-code/nodes";
import { perFile, perFunction } from "../../analysis/app-code/per-file";
import { resolve, type View } from "../../analysis/app-code/view";
import { destinationOf, type Library, settingOf, type WebCall, webCallsOf } from "../../analysis/app-code/web-calls";
import { partsOf } from "../../analysis/tree-nodes";
import type { CodeGap } from "../new-gaps";

const adviceDetail: Record<Library, string> = {
  fetch: "Pass `signal: AbortSignal.timeout(10_000)`.",
  axios: "Pass `timeout: 10_000`, here or to `axios.create`.",
  got: "Pass `timeout: { request: 10_000 }`.",
  ky: "Remove `timeout: false`, or give a number.",
  superagent: "Chain `.timeout(10_000)`.",
  http: "Pass `signal: AbortSignal.timeout(10_000)` in the options.",
  requests: "Pass `timeout=10`.",
  httpx: "Remove `timeout=None`, or give a number.",
  aiohttp: "Pass `timeout=aiohttp.ClientTimeout(total=10)`.",
  urllib3: "Pass `timeout=10`.",
  urllib: "Pass `timeout=10`.",
  socket: "Pass `timeout=10`.",
};

/** These give up by themselves, unless told not to. */
const hasDefault: Library[] = ["ky", "httpx", "aiohttp"];
const switchedOff = /^(None|false|0|Infinity)$|Timeout\(\s*(total\s*=\s*|timeout\s*=\s*)?None\s*\)$/;

export function findMissingTimeouts(view: View): CodeGap<"no-timeout">[] {
  return outsideCalls(view)
    .filter((call) => !hasLimit(view, call) && !isLimitedFromOutside(view, call))
    .map((call) => ({
      rule: "no-timeout",
      at: call.node,
      detail: `\`${call.callee}\` has no time limit. ${adviceDetail[call.library]} Then handle the failure.`,
    }));
}

/** An address that is not in sight counts only on a server, where nothing is of the same origin. */
export const outsideCalls = perFile((view): WebCall[] => {
  const calls = webCallsOf(view);
  if (calls.length === 0) return [];
  const isServer = handlersOf(view).length > 0 || /["'](node:\w+|server-only|use server)["']/.test(view.file.text);
  return calls.filter((call) => {
    const destination = destinationOf(view, call);
    return destination === "outside" || (destination === "unknown" && isServer);
  });
});

function hasLimit(view: View, call: WebCall): boolean {
  const given = argumentsOf(call);
  const shared = call.client ? argumentsOf(call.client) : [];
  const setting = settingOf(view, given, /^(timeout|signal)$/) ?? settingOf(view, shared, /^(timeout|signal)$/);
  if (setting) return !switchedOff.test(resolve(view, setting)?.text() ?? "");
  if (hasDefault.includes(call.library) || (call.library === "urllib" && given.length > 2)) return true;
  const takesBody = call.library === "axios" && /^(post|put|patch)$/.test(call.name);
  const options = [...given.slice(takesBody ? 2 : 1), ...shared];
  const takesOnlyOptions =
    call.library === "http" || (call.library === "axios" && !/^(get|post|put|patch|delete|head)$/.test(call.name));
  const [first] = given;
  const isAddress =
    is(resolve(view, first), /string$|^binary_expression$/) || /url|uri|endpoint/i.test(first?.text() ?? "");
  if (first && takesOnlyOptions && (!isAddress || is(resolve(view, first), /^object$/))) options.push(first);
  return options.some((option) => mayHideLimit(view, option)) || asCall(resolve(view, first))?.callee === "Request";
}

/** Options that are spread in, or made elsewhere. */
function mayHideLimit(view: View, option: SgNode): boolean {
  if (view.isPython) return is(option, /^dictionary_splat$/);
  const value = resolve(view, option);
  if (is(value, /^object$/)) return partsOf(value).some((part) => is(part, /^spread_element$/));
  return !isFunction(value) && !is(value, /string$/);
}

const hasSharedLimit = perFile((view) =>
  /defaults\.timeout\s*=|setdefaulttimeout\(|\.mount\([^\n]{0,80}[tT]imeout|setGlobalDispatcher\(/.test(
    view.code(view.root),
  ),
);
const racesTheClock = perFunction((view, scope) =>
  /Promise\.race\(|\.setTimeout\(|\b(wait_for|fail_after|move_on_after|asyncio\.timeout)\(/.test(view.code(scope)),
);

function isLimitedFromOutside(view: View, call: WebCall): boolean {
  if (hasSharedLimit(view) || racesTheClock(view, call.node)) return true;
  if (chainAfter(call).links.some(({ name }) => /^(timeout|setTimeout)$/.test(name))) return true;
  return above(call.node).some((node) => /(?<!^set|\.set)(timeout|deadline)$/i.test(asCall(node)?.callee ?? ""));
}
