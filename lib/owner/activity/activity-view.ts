import { type AuditRecord, type OutcomeGroup, outcomeGroupSchema } from "../../domain/audit-record";
import { type AuditNames, listAudit, listAuditNames, listRemovedGoals } from "../../store/audit/read-audit";
import { type AuditSentence, actorName, auditSentence } from "../../wording/activity/audit-sentence";
import { whenWords } from "../when-words";
import { type ActivityFilter, actorSchema, toAuditFilter } from "./activity-filter";
import { describeLostEntries } from "./verify-audit";

export { type ActivityFilter, activityFilterSchema } from "./activity-filter";

/** `id` is null once the project or goal has been removed, so there is nothing to link to. */
export type ActivitySubject = { id: string | null; name: string };
export type ActivitySubjects = { project: ActivitySubject | null; goal: ActivitySubject | null };

export type ActivityEntry = AuditSentence & ActivitySubjects & { id: number; at: Date; when: string; who: string };
export type FilterOption = { value: string; label: string };

export type ActivityView = {
  entries: ActivityEntry[];
  /** The `cursor` for older entries. Null on the last page. */
  next: number | null;
  /** Tells "nothing matches" from "nothing has happened yet". */
  isFiltered: boolean;
  /** Null unless entries are gone from the log. */
  damage: string | null;
  choices: Record<"project" | "goal" | "actor" | "outcome", FilterOption[]>;
};

/** One page of the audit log as sentences, newest first. */
export async function activityView(filter: ActivityFilter = {}): Promise<ActivityView> {
  const matching = toAuditFilter(filter);
  const { rows, next } = await listAudit({ ...matching, foldInPerson: true }, { before: filter.cursor, size: 50 });
  const names = await listAuditNames();
  const goals = [
    ...names.goals.map((goal) => ({ ...goal, label: goalName(goal.text) })),
    ...(await listRemovedGoals()).map((goal) => ({
      ...goal,
      label: goal.text ? `Removed: ${goalName(goal.text)}` : "A removed goal",
    })),
  ];
  const placesOf = placeFinder(names);
  return {
    entries: rows.map((row) => ({
      id: row.id,
      at: row.at,
      when: whenWords(row.at),
      who: actorName(row.actor),
      ...auditSentence(row),
      ...placesOf(row),
    })),
    next,
    isFiltered: Object.values(matching).some((value) => value !== undefined),
    damage: await describeLostEntries(),
    choices: {
      project: [...names.projects].map(([id, name]) => ({ value: id, label: name })),
      goal: goals
        .filter(({ id, projectId }) => !filter.project || projectId === filter.project || id === filter.goal)
        .map(({ id, label }) => ({ value: id, label })),
      actor: actorSchema.options.map((value) => ({ value, label: actorName(value) })),
      outcome: outcomeGroupSchema.options.map((value) => ({ value, label: outcomeLabels[value] })),
    },
  };
}

export function placeFinder({ projects, goals }: AuditNames): (row: AuditRecord) => ActivitySubjects {
  const projectPlaces = new Map([...projects].map(([id, name]) => [id, { id, name }]));
  const goalPlaces = new Map(goals.map(({ id, text }) => [id, { id, name: goalName(text) }]));
  return ({ projectId, goalId }) => ({
    project: projectId === null ? null : (projectPlaces.get(projectId) ?? { id: null, name: "A removed project" }),
    goal: goalId === null ? null : (goalPlaces.get(goalId) ?? { id: null, name: "A removed goal" }),
  });
}

const outcomeLabels: Record<OutcomeGroup, string> = {
  automatic: "Done without asking",
  asked: "You were asked",
  approved: "You approved it or did it",
  declined: "You declined",
  refused: "Not allowed",
  failed: "It did not work",
};

function goalName(text: string): string {
  const characters = [...text.replace(/\s+/g, " ").trim()];
  if (characters.length === 0) return "A new goal";
  return characters.length > 80 ? `${characters.slice(0, 79).join("")}…` : characters.join("");
}
