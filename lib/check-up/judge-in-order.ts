import type { Verdict } from "../domain/gates/verdict";
import { once } from "../domain/once";
import { fail } from "../domain/problem";
import { gates } from "../gates/gates";
import { runGates } from "../gates/run-gates";
import type { Subject } from "../gates/subject";
import type { CheckRequest } from "./request";

/** The half of a subject that installs and runs things. */
export type Running = Pick<Subject, "installedCopy" | "commands" | "withApp" | "askAsOthers">;

export const nothingInstalled: Running = {
  installedCopy: async () => fail("The packages are not installed yet.", "Check them first."),
  commands: async () => null,
};

/** Runs the chosen gates. `running` may ask for the verdict of `packages` ahead of its turn: that gate still runs once. */
export async function judgeInOrder(
  files: Omit<Subject, keyof Running>,
  { only, onProgress }: Pick<CheckRequest, "only" | "onProgress">,
  running: (packages: () => Promise<Verdict | undefined>) => Running,
): Promise<Verdict[]> {
  const packages = once(() => runGates({ ...files, ...nothingInstalled }, { only: ["packages"] }));
  const subject = { ...files, ...running(async () => (await packages())[0]) };
  const verdicts: Verdict[] = [];
  for (const { id } of gates.filter(({ id }) => only?.includes(id) ?? true)) {
    verdicts.push(...(await (id === "packages" ? packages() : runGates(subject, { only: [id] }))));
    files.signal?.throwIfAborted();
    await onProgress?.([...verdicts]);
  }
  return verdicts;
}
