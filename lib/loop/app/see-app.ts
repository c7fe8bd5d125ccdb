import type { CheckoutHooks, CheckoutOrder } from "../../checkout/checkout";
import { type Look, lookAtApp } from "../../checkout/first-page/look-at-app";
import { openCheckout } from "../../checkout/open-checkout";
import type { AppSpec } from "../../model/app-spec";
import { ok, type Result } from "../../model/problem";
import { getReady } from "./get-ready";

export type Seeing = CheckoutHooks & {
  /** Null for the folder's files as they stand. */
  commit: string | null;
  onPhase?: (phase: "install" | "build" | "start") => unknown;
};

/** Works out how an app runs, starts a copy of it, and looks at its first page. A failure is of the copy or the install. */
export async function seeApp(order: CheckoutOrder, seeing: Seeing): Promise<{ spec: AppSpec; look: Result<Look> }> {
  const checkout = openCheckout(order, seeing);
  try {
    const ready = await getReady(checkout, { ...seeing, folder: order.project.folder });
    const spec = await checkout.spec();
    if (!ready.ok) return { spec, look: ready };
    await seeing.onPhase?.("start");
    return { spec, look: ok(await lookAtApp(checkout)) };
  } finally {
    await checkout.remove();
  }
}
