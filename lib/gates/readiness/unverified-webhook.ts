import { type Handler, handlersOf } from "../../analysis/app-code/handlers";
import type { View } from "../../analysis/app-code/view";
import { oneOf } from "../../domain/one-of";
import type { CodeGap } from "../new-gaps";
import { requestData } from "./request-data";

/** As Stripe, PayPal, Razorpay, Paystack, Paddle and Lemon Squeezy name them. */
const paymentEvent =
  /["'`](checkout\.session\.\w+|payment_intent\.succeeded|charge\.(succeeded|success|refunded)|invoice\.(paid|payment_succeeded)|customer\.subscription\.\w+|PAYMENT\.(CAPTURE|SALE)\.COMPLETED|CHECKOUT\.ORDER\.\w+|payment\.captured|order\.paid|transaction\.(completed|paid)|subscription_payment_success)["'`]/;
const verifies = oneOf(
  /construct_?Event|parse_?Event_?Notification|verif|validat\w*(signature|webhook)|signature/i,
  /hmac|timingSafeEqual|compare_digest|unmarshal|\.retrieve(_async)?$/i,
);

export function findUnverifiedWebhooks(view: View): CodeGap<"unverified-webhook">[] {
  if (!paymentEvent.test(view.file.text)) return [];
  return handlersOf(view).flatMap((handler) => {
    const [at] = paymentEvent.test(view.code(handler.node)) ? requestData(view, handler) : [];
    if (!at || isVerified(view, handler)) return [];
    const detail =
      "It acts on a payment event without checking who sent it. Verify the signature on the raw body first (Stripe: `webhooks.constructEvent`, or `Webhook.construct_event` in Python), and answer 400 when that fails.";
    const hasUnknownMiddleware = handler.before.some((code) => !/raw|json|csrf|require_POST|async|catch/i.test(code));
    const checksSecret = /secret|token/i.test(view.code(handler.node));
    const isGuess = handler.reached === "elsewhere" || hasUnknownMiddleware || checksSecret;
    return [{ rule: "unverified-webhook" as const, at, detail, isGuess }];
  });
}

function isVerified(view: View, { node, before }: Handler): boolean {
  const own = view.calls(node);
  const helpers = own.flatMap((call) => view.valueOf(call.callee, call.node) ?? []);
  const shared = view.calls().filter(({ name }) => name === "use");
  return (
    before.some((code) => verifies.test(code)) ||
    [...own, ...helpers.flatMap((helper) => view.calls(helper))].some(({ callee }) => verifies.test(callee)) ||
    shared.some((call) => /signature|webhook\w*\b(?!["'`/])/i.test(view.code(call.node)))
  );
}
