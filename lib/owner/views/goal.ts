import type { Goal } from "../../model/goal";
import type { Project } from "../../model/project";
import type { Proposal } from "../../model/proposal";
import { listEvents } from "../../store/events";
import { findGoal } from "../../store/goals";
import { getProject } from "../../store/projects";
import { type EventSentence, eventSentence } from "../../words/event-sentence";
import { buildReport, type Report } from "../../words/report";
import { type DialView, viewDial } from "./dial";
import { whenWords } from "./when-words";

export type GoalView = { goal: Goal; project: Project; report: Report; pending: Proposal | null; dial: DialView };
export type TimelineEntry = EventSentence & { id: number; at: string; when: string };

export async function viewGoal(goalId: string): Promise<GoalView | null> {
  const goal = await findGoal(goalId);
  if (!goal) return null;
  const project = await getProject(goal.projectId);
  return {
    goal,
    project,
    dial: viewDial(goal, project),
    report: buildReport(goal),
    pending: goal.proposals.find(({ state }) => state === "pending") ?? null,
  };
}

/** Newest first. */
export async function viewTimeline(goalId: string): Promise<TimelineEntry[]> {
  const events = await listEvents(goalId);
  return events
    .toReversed()
    .map(({ id, at, event }) => ({ ...eventSentence(event), id, at: at.toISOString(), when: whenWords(at) }));
}
