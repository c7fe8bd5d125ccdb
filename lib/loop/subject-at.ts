import type { Change } from "../evidence/code/change";
import { once } from "../evidence/once";
import { runProjectCommands } from "../evidence/run-project-commands";
import type { Subject } from "../evidence/subject";
import type { CommandResults } from "../model/command-result";
import { ok } from "../model/problem";
import type { Desk } from "./desk";

/** The desk, which holds the new version, as the gates see it. Without `after`, the commands run when a gate asks. */
export function subjectAt(
  desk: Desk,
  change: Change,
  { before = {}, after }: { before?: CommandResults; after?: CommandResults },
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
  };
}
