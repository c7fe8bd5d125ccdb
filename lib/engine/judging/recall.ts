import { createHash } from "node:crypto";
import { bytesOrNull } from "../../checkout/files/read-text";
import { runSettingsOf } from "../../checkout/order-for";
import type { GoalCheckout } from "../goal-checkout";
import type { StepContext } from "../step";

/** Gives what `work` gave for the very same inputs earlier in this goal, if that was worth keeping. */
export type Recall = <Value>(
  inputs: unknown[],
  work: () => Promise<Value>,
  isWorthKeeping?: (value: Value) => boolean,
) => Promise<Value>;

const mostKept = 60;
/** In memory, out of any builder's reach. A new process only does the work again. */
const kept = new Map<string, unknown>();

/** All that decides how the app runs, apart from its files, counts among the inputs. */
export async function openRecall({ goal, project, confined }: StepContext, checkout: GoalCheckout): Promise<Recall> {
  const shared = await Promise.all(project.sharedFiles.map((file) => bytesOrNull(checkout.files, file)));
  const settings = createHash("sha256").update(
    JSON.stringify([goal.id, runSettingsOf(project), checkout.workspace.spec, confined]),
  );
  for (const bytes of shared) settings.update(bytes ?? "").update("\0");

  return async <Value>(inputs: unknown[], work: () => Promise<Value>, isWorthKeeping = (_: Value) => true) => {
    const key = settings.copy().update(JSON.stringify(inputs)).digest("hex");
    const value = kept.has(key) ? (kept.get(key) as Value) : await work();
    kept.delete(key);
    // Live data changes by itself.
    if (isWorthKeeping(value) && !project.appSettings.usesLiveServices) kept.set(key, value);
    for (const oldest of [...kept.keys()].slice(0, -mostKept)) kept.delete(oldest);
    return value;
  };
}
