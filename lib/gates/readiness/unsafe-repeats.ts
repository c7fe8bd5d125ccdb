import type { SgNode } from "@ast-grep/napi";
import { argumentsOf, type Call } from "../../analysis/app-code/calls";
import { handlersOf } from "../../analysis/app-code/handlers";
import { is, isFunction, ofKind, startOf } from "../../analysis/app-code/nodes";
import { perFunction } from "../../analysis/app-code/per-file";
import { resolve, type View } from "../../analysis/app-code/view";
import { settingOf } from "../../analysis/app-code/web-calls";
import { field, partsOf } from "../../analysis/tree-nodes";
import type { CodeGap } from "../new-gaps";

type Repeat = CodeGap<"unsafe-repeat">;

const movesMoney = /\.(payment_?intents?|charges?|refunds?|transfers?|payouts?|subscriptions?)\.create(_async)?$/i;
const madeAfresh = /random|uuid(\.?v?[14])?\(|\bv4\(|nanoid\(|Date\.now\(|time\.time\(|token_(hex|urlsafe)\(/i;
const guardWords =
  /paid|already|exist|duplicate|processed|charged|refunded|subscri|status|seen|lock|idempot|(payment|charge|intent|refund)_?id/i;
const recordsOrder = /(^|\.)(order|payment|purchase|booking)s?\.(objects\.)?(create|insertOne|insert_one)$/i;

export function findUnsafeRepeats(view: View): Repeat[] {
  if (!/stripe|order|payment|purchase|booking/i.test(view.file.text)) return [];
  return [...view.calls().flatMap((call) => unkeyedCharge(view, call)), ...unguardedOrders(view)];
}

/** Stripe's libraries add a key of their own, but it covers only their own retries, not a second click. */
function unkeyedCharge(view: View, call: Call): Repeat[] {
  const isStripe =
    /stripe/i.test(call.callee) ||
    /stripe/i.test(view.valueOf(call.callee.split(".")[0] ?? "", call.node)?.text() ?? "");
  if (!movesMoney.test(call.callee) || !isStripe || isGuarded(view, call)) return [];
  const given = argumentsOf(call);
  const key = settingOf(view, given, /^idempotency_?key$/i);
  if (key ? !isMadeAfresh(view, key) : given.some((each, index) => mayHoldKey(view, each, index))) return [];
  const nameDetail = view.isPython ? "`idempotency_key=…`" : "`{ idempotencyKey }` as the second argument";
  const faultDetail = key ? "has an idempotency key that is new on every request" : "has no idempotency key";
  const detail = `\`${call.callee}\` ${faultDetail}, so a retry or a second click does it twice. Pass ${nameDetail}, made from the id of the order or basket.`;
  // An intent takes no money until it is confirmed.
  const isOnlyIntent =
    /intent/i.test(call.callee) && !/^true$/i.test(settingOf(view, given, /^confirm$/)?.text() ?? "");
  return [{ rule: "unsafe-repeat", at: call.node, detail, isGuess: isOnlyIntent }];
}

/** A random key is sound when it is only the fallback for one that the caller sent. */
function isMadeAfresh(view: View, key: SgNode): boolean {
  const text = resolve(view, key)?.text() ?? "";
  return madeAfresh.test(text) && !/\?\?|\|\||\bor\b|\.get\(/.test(text);
}

function mayHoldKey(view: View, argument: SgNode, index: number): boolean {
  if (view.isPython)
    return (
      is(argument, /^dictionary_splat$/) ||
      (index === 1 && !is(argument, /^keyword_argument$/)) ||
      /^options\b/.test(argument.text())
    );
  const value = resolve(view, argument);
  return (
    index > 0 &&
    !isFunction(value) &&
    (!is(value, /^object$/) || partsOf(value).some((part) => is(part, /^spread_element$/)))
  );
}

/** Always a guess: a unique column, which is not in sight, may be the guard. */
function unguardedOrders(view: View): Repeat[] {
  return handlersOf(view).flatMap(({ node, before }) => {
    if (/idempot|on conflict|or ignore|IntegrityError|P2002|unique/i.test([view.code(node), ...before].join(" ")))
      return [];
    const call = view.calls(node).find((each) => isNewOrder(each) && !isGuarded(view, each));
    const detail = `\`${call?.callee}\` makes a new record on every request. Have the form send a key, store it in a unique column, and answer a repeat with the first record.`;
    return call ? [{ rule: "unsafe-repeat" as const, at: call.node, detail, isGuess: true }] : [];
  });
}

function isNewOrder(call: Call): boolean {
  if (recordsOrder.test(call.callee)) return true;
  if (!/^(insert|query|execute|run)$/.test(call.name)) return false;
  return /(INSERT INTO\s+|\.(from|table)\()["'`]?(order|payment|purchase|booking)s?\b/i.test(call.node.text());
}

const firstGuard = perFunction((view, scope) => {
  const guard = ofKind(scope, "if_statement").find((each) =>
    guardWords.test(view.code(field(each, "condition") ?? each)),
  );
  return guard ? startOf(guard) : Number.POSITIVE_INFINITY;
});

/** An earlier test of whether it was done already. */
function isGuarded(view: View, call: Call): boolean {
  return firstGuard(view, call.node) < call.start;
}
