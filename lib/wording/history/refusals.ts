import type { GoalSummary } from "../../domain/goals/goal";
import { isInApp } from "../../domain/goals/reversal";
import { type Failure, fail } from "../../domain/problem";
import { quoted } from "../count";
import { type HistoryChange, isRollback } from "./changes";

const asItWas = "Your app is as it was.";

/** Why a goal's work was not undone, or not brought back. Each leaves the app as it was. */
export function refusals(goal: GoalSummary): Refusals {
  const undoing = isInApp(goal);
  const failed = undoing ? "We did not undo it." : "We did not bring it back.";
  const newGoal = undoing ? "write a new goal that says what to take out" : "ask for it again in a new goal";
  return {
    failed,
    clash: (change, files) => clashRefusal(failed, newGoal, change, files),
    lost: () => fail(`${failed} Your app’s history no longer holds this work.`, `${asItWas} You can ${newGoal}.`),
    gone: () =>
      fail(
        `${failed} We cannot find the version of your app that this work went into.`,
        `${asItWas} You can ${newGoal}.`,
        { details: goal.workspace?.target ? `No branch named ${goal.workspace.target}` : "HEAD has moved elsewhere" },
      ),
    forbidden: () => forbiddenRefusal(failed),
  };
}

/** `otherwise` is what the owner can do instead. */
export function clashRefusal(
  failed: string,
  otherwise: string,
  change: HistoryChange | null,
  files: string[],
): Failure {
  const details = `The same lines changed since, in:\n${files.join("\n")}`;
  const { name, first } = inTheWay(change);
  const next = first ? `${first} Or ${otherwise}.` : `You can ${otherwise}.`;
  return fail(`${failed} A later change to the same place is in the way${name}.`, `${asItWas} ${next}`, { details });
}

export function forbiddenRefusal(failed: string): Failure {
  return fail(`${failed} Your rules say never to change your app from here.`, "Change that rule, then try again.", {
    remedy: "rules",
  });
}

export type Refusals = {
  /** The sentence that opens each of them. */
  failed: string;
  clash: (change: HistoryChange | null, files: string[]) => Failure;
  lost: () => Failure;
  gone: () => Failure;
  forbidden: () => Failure;
};

function inTheWay(change: HistoryChange | null): { name: string; first: string | null } {
  if (!change) return { name: "", first: null };
  if (change.kind === "other") {
    const { subject, author, ours } = change.by;
    if (isRollback(change.by))
      return { name: ": a release was rolled back", first: "Bring back what it took out first." };
    if (ours) return { name: ": one that was saved from Wheelhouse", first: null };
    return { name: `: ${quoted(subject, 80)}, by ${quoted(author, 60)}`, first: "Ask them to help." };
  }
  const goal = quoted(change.goal.text, 80);
  return isInApp(change.goal)
    ? { name: `: ${goal}`, first: "Undo that one first." }
    : { name: `: you undid ${goal}`, first: "Bring that one back first." };
}
