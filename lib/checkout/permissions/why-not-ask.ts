import { type Failure, fail } from "../../domain/problem";
import type { CheckoutOrder } from "../checkout";

/** Asking signs users up and adds records, so it is done only where nothing can reach live data. No consent changes that. */
export function whyNotAsk({ confined, project }: CheckoutOrder): Failure | null {
  if (!confined)
    return fail("This computer has no sealed space for your app.", "Set up the sealed space, then check again.", {
      remedy: "computer",
    });
  if (!project.appSettings.usesLiveServices) return null;
  return fail(
    "Your app is set to use its live services, and we never add test users to those.",
    "Let it use test services in the project’s settings, then check again.",
    { remedy: "project-settings" },
  );
}
