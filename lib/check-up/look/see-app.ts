import type { CheckoutHooks, CheckoutOrder } from "../../checkout/checkout";
import { type FirstLook, lookAtApp } from "../../checkout/first-page/look-at-app";
import { openCheckout } from "../../checkout/open-checkout";
import { ok, type Result } from "../../domain/problem";
import type { AppSpec } from "../../domain/projects/app-spec";
import { getReady } from "./get-ready";

export type Seeing = CheckoutHooks & {
  /** Null for the folder's files as they stand. */
  commit: string | null;
  onPhase?: (phase: "install" | "build" | "start") => unknown;
};

/** `found` is the spec without the owner's corrections, and null where the copy held nothing to read. */
export type SeenApp = { spec: AppSpec; found: AppSpec | null; look: Result<FirstLook> };

/** Works out how an app runs, starts a copy of it, and looks at its first page. A failure is of the copy or the install. */
export async function seeApp(order: CheckoutOrder, seeing: Seeing): Promise<SeenApp> {
  const checkout = openCheckout(order, seeing);
  try {
    const ready = await getReady(checkout, { ...seeing, folder: order.project.folder });
    const spec = await checkout.spec();
    const plain = await checkout.detectSpec();
    const found = ready.ok || plain.parts.length > 0 ? plain : null;
    if (!ready.ok) return { spec, found, look: ready };
    await seeing.onPhase?.("start");
    return { spec, found, look: ok(await lookAtApp(checkout)) };
  } finally {
    await checkout.remove();
  }
}
