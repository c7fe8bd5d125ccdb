import type { Change } from "../../analysis/code/change";
import { whileVisiting } from "../../checkout/checkout";
import { mergeResults } from "../../checkout/commands/merge-results";
import { askWhenReady } from "../../checkout/permissions/ask-when-ready";
import { once } from "../../domain/once";
import { ok } from "../../domain/problem";
import type { CommandResults } from "../../domain/projects/command-result";
import { checkCommandNames } from "../../domain/projects/commands";
import type { Subject } from "../../gates/subject";
import type { GoalCheckout } from "../goal-checkout";

/** The checkout, which holds the new version, as the gates see it. Without `after`, the commands run when a gate asks. */
export function subjectAt(
  checkout: GoalCheckout,
  change: Change,
  { before = {}, after }: { before?: CommandResults; after?: CommandResults },
): Subject {
  const { turnContext, gateSettings } = checkout;
  return {
    change,
    settings: gateSettings,
    confined: checkout.confined,
    signal: turnContext.signal,
    installedCopy: async () => ok(checkout),
    commands: once(async () =>
      ok({ before, after: after ?? mergeResults(await checkout.runCommands(checkCommandNames)) }),
    ),
    keepPicture: checkout.keepPicture,
    askAsOthers: (routes) => askWhenReady(checkout, routes, async () => ok()),
    sample: checkout.sample,
    testTables: async () =>
      (await checkout.prepareData()).ok ? (await checkout.spec()).services.flatMap(({ tables }) => tables) : [],
    // The old version is lent by `withBothVersions`.
    withApp: async (version, use) =>
      version === "after" && (await checkout.hasPages()) ? whileVisiting(checkout, () => use(checkout)) : null,
  };
}
