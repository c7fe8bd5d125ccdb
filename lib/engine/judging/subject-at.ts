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

/** The two versions that the change lies between. */
type Span = { from: string; to: string };

/** The checkout, which holds the new version, as the gates see it. Without `after`, the commands run when a gate asks. */
export function subjectAt(
  checkout: GoalCheckout,
  change: Change,
  { before = {}, after, span }: { before?: CommandResults; after?: CommandResults; span?: Span },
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
    withApp: (version, use) => {
      const show = async () => ((await checkout.hasPages()) ? whileVisiting(checkout, () => use(checkout)) : null);
      if (version === "after") return show();
      return span ? withOldVersion(checkout, span, show) : Promise.resolve(null);
    },
  };
}

/** In place, since another copy would need an install of its own. */
async function withOldVersion<Value>(
  checkout: GoalCheckout,
  { from, to }: Span,
  use: () => Promise<Value>,
): Promise<Value> {
  const turnTo = async (tree: string): Promise<void> => {
    await checkout.reset(checkout.workspace.head, tree);
    await checkout.build();
  };
  await turnTo(from);
  return use().finally(() => turnTo(to));
}
