import type { GoalSummary } from "../domain/goals/goal";
import type { ProjectGlance } from "../store/projects/project-glances";
import type { Tone } from "../wording/activity/event-sentence";
import { capitalised, count, quoted } from "../wording/count";
import { goalStatus } from "../wording/goals/goal-status";
import { proposalWording } from "../wording/proposals/proposal-wording";

/** One line of a list of goals or projects. */
export type ListRow = {
  href: string;
  title: string;
  context?: string;
  status: { tone: Tone; label: string | null; sentence: string };
  scripted: boolean;
};

const longestTitle = 120;

export function goalRow(goal: GoalSummary, context?: string): ListRow {
  const draftPage = goal.draft?.armed ? "/draft/check" : "/draft/criteria";
  const page = goal.state === "draft" ? draftPage : goal.state === "done" ? "/report" : "";
  return {
    href: `/goals/${goal.id}${page}`,
    title: goalTitle(goal.text),
    context,
    status: goalStatus(goal),
    scripted: goal.builder.kind === "practice",
  };
}

/** What a goal needs of the owner: each question that waits, even on a closed goal, and a way on if it is stuck. */
export function waitingRows(goal: GoalSummary, context?: string): ListRow[] {
  const row = goalRow(goal, context);
  const questions = goal.proposals
    // Work that its folder has lost cannot be added.
    .filter(({ state, subject }) => state === "pending" && !(goal.state === "blocked" && subject.kind === "add-work"))
    .map((proposal): ListRow => {
      // Finished work is decided on its report, which is the evidence for it.
      if (goal.state === "done" && proposal.subject.kind === "add-work") return row;
      const sentence = proposalWording(proposal).question;
      const status = { tone: "attention", label: "Needs your answer", sentence } as const;
      return { ...row, href: `/decisions/${proposal.id}`, status };
    });
  const isCovered = questions.length > 0 && (goal.state === "waiting_user" || goal.state === "done");
  return goalStatus(goal).needsOwner && !isCovered ? [...questions, row] : questions;
}

/** `goals` are the project's unsettled ones, newest first. */
export function projectRow(project: ProjectGlance, goals: GoalSummary[]): ListRow {
  const status = projectStatus(project, goals);
  return { href: `/projects/${project.id}`, title: project.name, status, scripted: project.isScripted };
}

/** A goal may run to pages. Its first line, cut between whole characters, stands for it. */
export function goalTitle(text: string): string {
  const [line = ""] = text.split("\n");
  if (line.length <= longestTitle) return line.trimEnd();
  const characters = [...new Intl.Segmenter().segment(line)].map(({ segment }) => segment);
  return characters.slice(0, longestTitle).join("").trimEnd() + (characters.length > longestTitle ? "…" : "");
}

function projectStatus({ state, problem, lastAdded }: ProjectGlance, goals: GoalSummary[]): ListRow["status"] {
  if (state === "preparing")
    return { tone: "working", label: "Getting ready", sentence: "We are looking at your app." };
  if (state === "failed") return { tone: "bad", label: "Not ready", sentence: problem?.cause ?? "" };

  const waiting = goals.filter((goal) => waitingRows(goal).length > 0).length;
  if (waiting > 0) {
    const sentence = `${capitalised(count(waiting, "goal is", "goals are"))} waiting for you.`;
    return { tone: "attention", label: null, sentence };
  }
  const working = goals.findLast((goal) => goal.state === "working");
  if (working) return goalStatus(working);
  return { tone: "neutral", label: null, sentence: quietSentence(goals, lastAdded) };
}

function quietSentence(goals: GoalSummary[], lastAdded: string | null): string {
  const unfinished = goals.filter(({ state }) => state === "draft" || state === "stopped").length;
  if (unfinished > 0) return `You have ${count(unfinished, "goal")} to come back to.`;
  return lastAdded ? `Last added: ${quoted(lastAdded, 80)}.` : "Ready for a new goal.";
}
