import { runProjectCommands } from "../checkout/commands/run-project-commands";
import type { Change } from "../evidence/code/change";
import type { Subject } from "../evidence/subject";
import type { CommandResults } from "../model/command-result";
import { once } from "../model/once";
import { ok } from "../model/problem";
import type { Desk } from "./desk";

/** The two versions that the change lies between. */
type Span = { from: string; to: string };

/** The desk, which holds the new version, as the gates see it. Without `after`, the commands run when a gate asks. */
export function subjectAt(
  desk: Desk,
  change: Change,
  { before = {}, after, span }: { before?: CommandResults; after?: CommandResults; span?: Span },
): Subject {
  const { enclosure, workspace, gateSettings } = desk;
  return {
    change,
    settings: gateSettings,
    confined: enclosure.confined,
    signal: enclosure.signal,
    installedCopy: async () => ok(enclosure),
    commands: once(async () =>
      ok({ before, after: after ?? (await runProjectCommands(enclosure, workspace.commands)) }),
    ),
    account: desk.appSettings.account,
    keepPicture: desk.keepPicture,
    onStage: (version, use) => {
      const show = async () => ((await desk.hasPages()) ? ok(await desk.onStage(use)) : null);
      if (version === "after") return show();
      return span ? withOldVersion(desk, span, show) : Promise.resolve(null);
    },
  };
}

/** In place, since another copy would need an install of its own. */
async function withOldVersion<Value>(desk: Desk, { from, to }: Span, use: () => Promise<Value>): Promise<Value> {
  const turnTo = async (tree: string): Promise<void> => {
    await desk.reset(desk.workspace.head, tree);
    await desk.build();
  };
  await turnTo(from);
  return use().finally(() => turnTo(to));
}
