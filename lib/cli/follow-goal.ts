import { setTimeout } from "node:timers/promises";
import { stripVTControlCharacters } from "node:util";
import type { Goal } from "../domain/goals/goal";
import { nextStep } from "../engine/next-step";
import { runGoal } from "../engine/run/run-goal";
import { stopGoal } from "../owner/goals/stop-goal";
import { listEvents } from "../store/goals/events";
import { getGoal } from "../store/goals/goals";
import { eventSentence } from "../wording/activity/event-sentence";
import { localParts } from "../worker/local-parts";

const pollMs = 250;

/** Runs the goal here, or waits while another process does, telling its timeline on standard error. Ctrl+C is Stop. */
export async function followGoal(goalId: string): Promise<Goal> {
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => void stopGoal(goalId));
  let settled = false;
  const told = tellTimeline(goalId, () => settled);
  try {
    do {
      if (!(await runGoal(localParts, goalId, new AbortController().signal))) await setTimeout(pollMs);
    } while (nextStep(await getGoal(goalId)));
  } finally {
    settled = true;
    await told;
  }
  return getGoal(goalId);
}

async function tellTimeline(goalId: string, isSettled: () => boolean): Promise<void> {
  let lastTold = 0;
  for (let last = false; !last; ) {
    last = isSettled();
    for (const { id, event } of await listEvents(goalId, lastTold)) {
      // A test's name is in some sentences, and must not be able to steer the terminal.
      process.stderr.write(`${stripVTControlCharacters(eventSentence(event).sentence)}\n`);
      lastTold = id;
    }
    if (!last) await setTimeout(pollMs);
  }
}
