import path from "node:path";
import { readChange } from "../../../lib/analysis/code/change";
import { clearToInstall } from "../../../lib/check-up/clear-to-install";
import { judgeInOrder } from "../../../lib/check-up/judge-in-order";
import { plainSettings } from "../../../lib/checkout/order-for";
import { noGateSettings } from "../../../lib/domain/gates/gate-settings";
import type { Verdict } from "../../../lib/domain/gates/verdict";
import { once } from "../../../lib/domain/once";
import { fail, ok, type Result } from "../../../lib/domain/problem";
import { commandOf } from "../../../lib/gates/gate";
import { gates } from "../../../lib/gates/gates";
import { pastVersion } from "../../../lib/git/folder/past-version";
import { probeSandbox } from "../../../lib/sandbox/walls/probe-sandbox";
import type { Commit, History } from "./open-history";
import { rollingCopy } from "./rolling-copy";

export type Replayed = { commit: Commit; verdicts: Verdict[] };

type Options = { root: string; signal: AbortSignal; onCommit: (replayed: Replayed) => void };

/** The blocking gates that need none of the project's commands, on each commit against its parent. */
export async function replay(history: History, { root, signal, onCommit }: Options): Promise<Result<Replayed[]>> {
  const { folder, repository, commits } = history;
  const only = gates.filter((gate) => gate.blocks === "always" && !commandOf(gate)).map(({ id }) => id);
  const confined = (await probeSandbox()).present;
  const inRoot = (name: string): string => path.join(root, name);
  const copyOf = rollingCopy(
    { project: plainSettings(repository.top), root, cache: inRoot("cache"), confined },
    signal,
  );

  const all: Replayed[] = [];
  for (const commit of commits) {
    const old = await pastVersion(folder, repository, `${commit.id}^`, inRoot("past"));
    const now = await pastVersion(folder, repository, commit.id, inRoot("past"));
    if (!old.ok) return old;
    if (!now.ok) return now;
    const subject = { change: await readChange(old.value, now.value), settings: noGateSettings, confined, signal };
    const verdicts = await judgeInOrder(subject, { only }, (packages) => ({
      commands: async () => null,
      installedCopy: once(async () => {
        if (!confined) return fail("This computer has no sandbox.", "Run wheelhouse doctor.");
        // The project has long since taken these packages in, as an owner has in a check-up.
        return copyOf(now.value, async () => clearToInstall(await packages(), true));
      }),
    }));
    all.push({ commit, verdicts });
    onCommit({ commit, verdicts });
  }
  return ok(all);
}
