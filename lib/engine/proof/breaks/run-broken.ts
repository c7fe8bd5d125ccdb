import type { Check, CheckRun } from "../../../domain/goals/criterion";
import type { GoalCheckout } from "../../goal-checkout";
import { unlessNoDownload } from "../honesty/red-for-the-right-reason";
import { runOnce } from "../run-checks";

/** A break can make the code wait for ever. */
const breakTimeoutMs = 60_000;

const notBuilt: CheckRun = { outcome: "could-not-check", excerpt: "The broken version could not be built." };

/** A check's run on `tree` with these files changed. The checkout holds `tree` again afterwards. */
export async function runBroken(
  checkout: GoalCheckout,
  check: Check,
  files: ReadonlyMap<string, string | null>,
  tree: string,
): Promise<CheckRun> {
  const { spec, head } = checkout.workspace;
  const run = (): Promise<CheckRun> => runOnce(checkout, check, { timeoutMs: breakTimeoutMs }).then(unlessNoDownload);
  for (const [path, text] of files) await checkout.files.write(path, text);
  const onSource = await run();
  // Only then is it worth a build, in case the check reads the build's output.
  const builds = onSource.outcome === "green" && spec.parts.some(({ commands }) => commands.build);
  const ran = builds ? ((await checkout.build()) ? await run() : notBuilt) : onSource;
  await checkout.reset(head, tree);
  if (builds) await checkout.build();
  return ran;
}
