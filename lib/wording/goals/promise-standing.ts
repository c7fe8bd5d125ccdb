import type { CheckRun } from "../../domain/goals/criterion";
import type { GoalSummary } from "../../domain/goals/goal";
import type { AppPromise, RunsByGoal } from "../../domain/goals/promise";
import type { Tone } from "../activity/event-sentence";

/** Worst first, which is the order that they are shown in. */
export const promiseStandings = ["broken", "unsure", "changed", "holds"] as const;
export type PromiseStanding = {
  standing: (typeof promiseStandings)[number];
  tone: Tone;
  label: string;
  sentence: string;
};

/** The app as it is now. `commit` is null when its folder cannot be read. */
export type AppNow = { commit: string | null; hasUnsavedEdits: boolean };

type PromiseWithRuns = AppPromise & { runs: RunsByGoal | undefined };
type Evidence = { commit: string; at: number; run: CheckRun };

/** What is known of a promise, from its runs on record. A run speaks only for the version that it was made on. */
export function promiseStanding(promise: PromiseWithRuns, goals: GoalSummary[], app: AppNow): PromiseStanding {
  const runs = evidenceOf(promise, goals).toSorted((first, second) => first.at - second.at);
  const last = runs.findLast(({ commit }) => commit === app.commit) ?? runs.at(-1);
  const isCurrent = last?.commit === app.commit && !app.hasUnsavedEdits;
  const since = isCurrent ? "" : app.commit ? "Your app has changed since." : "We cannot see your app just now.";
  const say = (
    standing: PromiseStanding["standing"],
    tone: Tone,
    label: string,
    ...sentences: (string | undefined)[]
  ): PromiseStanding => ({
    standing,
    tone,
    label,
    sentence: [...sentences, since].filter(Boolean).join(" "),
  });
  if (last?.run.outcome === "red")
    return say("broken", "bad", "Broken", "It failed its last check.", last.run.stoppedAt?.sentence);
  if (last?.run.outcome === "could-not-check")
    return say("unsure", "attention", "Could not check", last.run.cause ?? "We could not run its check.");
  if (!isCurrent) return say("changed", "attention", "Needs a new check", "It passed its last check.");
  return say("holds", "good", "Holds", "It passed its check on your app as it is now.");
}

/** Each goal ran it on the app as it found it, and on the work that was added. */
function evidenceOf({ goalId, createdAt, lastRun, runs }: PromiseWithRuns, goals: GoalSummary[]): Evidence[] {
  const inGoals = goals.flatMap((goal): Evidence[] => {
    if (!goal.workspace) return [];
    const { base, head } = goal.workspace;
    if (goal.id === goalId) return [{ commit: head, at: createdAt.getTime(), run: { outcome: "green", excerpt: "" } }];
    const held = runs?.get(goal.id);
    if (!held?.before) return [];
    const found = { commit: base, at: goal.createdAt.getTime(), run: held.before };
    return goal.state === "accepted" && held.after
      ? [found, { commit: head, at: goal.updatedAt.getTime(), run: held.after }]
      : [found];
  });
  return lastRun ? [...inGoals, { ...lastRun, at: Date.parse(lastRun.at) }] : inGoals;
}
