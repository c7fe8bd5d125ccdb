import { explainFailedStart } from "../../checkout/first-page/explain";
import type { CheckRun, StepsCheck } from "../../domain/goals/criterion";
import type { Picture } from "../../domain/picture";
import type { Problem } from "../../domain/problem";
import { redactAll } from "../../domain/secrets/redact-all";
import { loadGivenFiles } from "../../store/projects/given-files";
import type { GoalCheckout } from "../goal-checkout";
import { withoutPages } from "./honesty/without-pages";

/** How much of a run the owner may be shown: a picture of each step, one of where it stopped if it did, or none. */
export type RunShown = "replay" | "if-failed" | "nothing";

/** `setUpFailed`: it could not be checked because the app would not do a step of its set-up. That is never stored. */
export type FreshRun = CheckRun & { setUpFailed?: boolean };

export async function runStepsCheck(checkout: GoalCheckout, check: StepsCheck, shown: RunShown): Promise<FreshRun> {
  if (!(await checkout.hasPages())) return withoutPages(checkout);
  const { steps, setUps, mustKeep, mustHold, mustSend } = check;
  const files = await loadGivenFiles(check.files ?? []);
  const { reachesOutside } = checkout;
  const order = { steps, setUps, files, mustKeep, mustHold, mustSend, reachesOutside, withReplay: shown === "replay" };
  const visited = await checkout.visit("steps", order);
  if (!visited.ok) return unvisited(checkout, visited.problem);

  const { picture, replay, ...run } = visited.value;
  const passed = (run.stoppedAt?.step ?? 1) - 1;
  const keep = async (each: Picture | null): Promise<string | null> => each && checkout.keepPicture(each);
  const isShown = shown === "replay" || (shown === "if-failed" && run.outcome !== "green");
  const kept = isShown ? await keep(picture) : null;
  const frames: (string | null)[] = [];
  for (const frame of replay ?? []) frames.push(frame === picture ? kept : await keep(frame));
  return {
    ...redactAll(run),
    ...(passed > 0 && { passing: passed / steps.length }),
    ...(kept && { picture: kept }),
    ...(frames.some(Boolean) && { replay: frames }),
  };
}

async function unvisited(checkout: GoalCheckout, problem: Problem): Promise<CheckRun> {
  const { cause, next, details = "" } = problem;
  const excerpt = `${cause}\n${details}`.trim();
  if (await isCodesFault(checkout, problem))
    return redactAll({ outcome: "red", excerpt, stoppedAt: { step: 1, sentence: cause, suggestion: null } });
  return redactAll({ outcome: "could-not-check", cause, next, excerpt });
}

/** An app that we could not start is not red. One that a mistake in its own code stops is, since mending that may be the goal. */
async function isCodesFault({ spec, workspace }: GoalCheckout, problem: Problem): Promise<boolean> {
  const kind = explainFailedStart(await spec(), problem)?.obstacle.kind;
  return kind === "code" || (kind === "unknown" && workspace.firstPage?.trouble?.obstacle.kind === "code");
}
