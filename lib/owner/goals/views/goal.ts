import type { Goal } from "../../../domain/goals/goal";
import type { Proposal } from "../../../domain/goals/proposal";
import type { Project } from "../../../domain/projects/project";
import { buildReport, type Report } from "../../../engine/report/report";
import { listEvents } from "../../../store/goals/events";
import { findGoal } from "../../../store/goals/goals";
import { getProject } from "../../../store/projects/projects";
import { listPromises } from "../../../store/projects/promises";
import { type EventSentence, eventSentence } from "../../../wording/activity/event-sentence";
import { type DialView, viewDial } from "../../rules/views/dial";
import { whenWords } from "../../when-words";

export type GoalView = { goal: Goal; project: Project; report: Report; pending: Proposal | null; dial: DialView };
export type TimelineEntry = EventSentence & { id: number; at: string; when: string };

export async function viewGoal(goalId: string): Promise<GoalView | null> {
  const found = await findGoal(goalId);
  if (!found) return null;
  const goal = await withPromisePictures(found);
  const project = await getProject(goal.projectId);
  return {
    goal,
    project,
    dial: viewDial(goal, project),
    report: buildReport(goal),
    pending: goal.proposals.find(({ state }) => state === "pending") ?? null,
  };
}

/** A promise that holds is not photographed again, so its "before" is the picture from when it was proven. */
async function withPromisePictures(goal: Goal): Promise<Goal> {
  if (goal.promises.length === 0) return goal;
  const stored = await listPromises({ projectId: goal.projectId });
  const promises = goal.promises.map((held) => {
    const picture = held.before.outcome === "green" && stored.find(({ id }) => id === held.id)?.picture;
    return picture ? { ...held, before: { picture, ...held.before } } : held;
  });
  return { ...goal, promises };
}

/** Newest first. */
export async function viewTimeline(goalId: string): Promise<TimelineEntry[]> {
  const events = await listEvents(goalId);
  return events
    .toReversed()
    .map(({ id, at, event }) => ({ ...eventSentence(event), id, at: at.toISOString(), when: whenWords(at) }));
}
