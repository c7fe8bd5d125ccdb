import { actions } from "../../domain/actions/action-table";
import { both, type GoalChange, waitingForOwner } from "../../domain/goals/goal-change";
import { type Acted, act } from "../../policy/approvals/act";
import { listGoals } from "../../store/goals/goals";
import { updateProject } from "../../store/projects/projects";
import type { StepContext } from "../step";

/** Guessing has a limit: the owner is asked about this many files at most, for one goal. */
const mostQuestions = 3;

/**
 * Where a failure may come from a private file that the copy lacks, asks the owner for it. A file that holds one of
 * `settings` is as good as named. Null when there is none to ask for.
 */
export async function askForPrivateFile(
  context: StepContext,
  failureOutput: string,
  { guess, settings = [] }: { guess: boolean; settings?: string[] },
): Promise<GoalChange | null> {
  const { goal, project } = context;
  const askedHere = filesAsked([goal], ["used", "declined"]);
  if (askedHere.length >= mostQuestions) return null;
  const declinedBefore = filesAsked(await listGoals({ projectId: project.id }), ["declined"]);
  const files = await context.repository.findNeededFiles(failureOutput, settings);
  const needed = files.find(
    ({ path, named }) =>
      ![...project.sharedFiles, ...askedHere].includes(path) && (named || (guess && !declinedBefore.includes(path))),
  );
  if (!needed) return null;
  const acted = await shareFile(context, needed.path);
  return acted.status === "waiting"
    ? both(waitingForOwner, { set: { phase: "taking-baseline", baseline: null } })
    : null;
}

/** Whether there was an approval to carry out. */
export async function shareApprovedFile(context: StepContext): Promise<boolean> {
  const [file] = filesAsked([context.goal], ["approved"]);
  return file !== undefined && (await shareFile(context, file)).status === "done";
}

function shareFile({ goal, project }: StepContext, path: string): Promise<Acted<void>> {
  return act(
    {
      actionId: actions.changeSettings.id,
      actor: "engine",
      projectId: project.id,
      goalId: goal.id,
      payload: { shareFile: path },
      asking: { subject: { kind: "share-file", path }, fingerprint: `share-file:${path}` },
    },
    () => updateProject(project.id, { sharedFiles: [...new Set([...project.sharedFiles, path])] }),
  );
}

function filesAsked(goals: Pick<StepContext["goal"], "proposals">[], states: string[]): string[] {
  return goals
    .flatMap(({ proposals }) => proposals)
    .flatMap(({ subject, state }) => (subject.kind === "share-file" && states.includes(state) ? [subject.path] : []));
}
