import type { CheckUp } from "../../../domain/gates/check-up";
import type { Verdict } from "../../../domain/gates/verdict";
import type { Project } from "../../../domain/projects/project";
import { checkUpSections, checkUpStages } from "../../../gates/check-up-layout";
import { findGate, gates } from "../../../gates/gates";
import { listFixingGoals } from "../../../store/goals/fixing-goals";
import { findCheckUp } from "../../../store/projects/check-ups";
import { listTodos } from "../../../store/projects/todos";
import { type FaultRow, faultRow } from "../../goals/views/fault-row";
import { gapsOf, type UncheckedThing } from "../../goals/views/gaps";
import { placed, type StagePart } from "../../goals/views/loop-stages";
import { findUnsavedChanges } from "../../projects/save-my-changes";
import { whenWords } from "../../when-words";
import { faultsOf } from "../faults";
import { faultsIn, type Summary, summaryOf, verdictsOf } from "./check-up-summary";

/** One gate's faults: `rows` are some of `total`. */
export type GateFaults = Pick<Verdict, "id" | "title" | "why"> & { total: number; rows: FaultRow[] };

export type CheckUpReport = {
  when: string;
  sections: { id: string; title: string; total: number; gates: GateFaults[] }[];
  gaps: UncheckedThing[];
  /** Passes, and gates that had nothing to look at. */
  quiet: Verdict[];
};

export type CheckUpGlance = { summary: Summary; when: string | null; todos: number };

export type CheckUpView = { summary: Summary } & (
  | { state: "none" }
  | { state: "running"; parts: StagePart[]; found: number; isInstalling: boolean }
  | { state: "failed"; problem: CheckUp["problem"] }
  | ({ state: "finished" } & CheckUpReport)
);

export const faultsPerPage = 25;

export async function viewCheckUp(project: Project): Promise<CheckUpView> {
  const checkUp = await findCheckUp(project.id);
  const summary = summaryOf(checkUp);
  if (!checkUp) return { state: "none", summary };
  if (checkUp.state === "failed") return { state: "failed", summary, problem: checkUp.problem };
  if (checkUp.state === "running")
    return {
      state: "running",
      summary,
      parts: partsOf(checkUp),
      found: faultsIn(checkUp).length,
      isInstalling: checkUp.isInstalling === true,
    };

  const verdicts = verdictsOf(checkUp);
  const toRows = await rowMaker(project, checkUp);
  const sections = checkUpSections.map(({ id, title, shownAtFirst }) => {
    const found = verdicts
      .filter((verdict) => findGate(verdict.id)?.checkUp?.section === id)
      .map((verdict) => toRows(verdict, 0, shownAtFirst))
      .filter(({ total }) => total > 0)
      .sort((first, second) => Number(first.rows[0]?.lesser) - Number(second.rows[0]?.lesser));
    return { id, title, gates: found, total: found.reduce((sum, { total }) => sum + total, 0) };
  });
  const gaps = gapsOf(verdicts);
  return {
    state: "finished",
    summary,
    when: whenWords(checkUp.startedAt),
    sections: sections.filter(({ total }) => total > 0),
    gaps,
    quiet: verdicts.filter(
      ({ status, headline }) =>
        status === "pass" || (status === "not-applicable" && !gaps.some(({ sentence }) => sentence === headline)),
    ),
  };
}

/** All that one gate found, a page at a time. Null when the latest check-up has nothing from it. */
export async function viewGateFaults(project: Project, gate: string, page: number): Promise<GateFaults | null> {
  const checkUp = await findCheckUp(project.id);
  const verdict = checkUp?.state === "finished" && verdictsOf(checkUp).find(({ id }) => id === gate);
  if (!verdict) return null;
  const found = (await rowMaker(project, checkUp))(verdict, (page - 1) * faultsPerPage, faultsPerPage);
  return found.rows.length > 0 ? found : null;
}

/** For the project's own page. */
export async function glanceAtCheckUp(projectId: string): Promise<CheckUpGlance> {
  const [checkUp, todos] = await Promise.all([findCheckUp(projectId), listTodos(projectId)]);
  return {
    summary: summaryOf(checkUp),
    when: checkUp && whenWords(checkUp.startedAt),
    todos: todos.filter(({ state }) => state === "open").length,
  };
}

/** A stage is over once the last of its gates has answered. */
function partsOf({ verdicts }: CheckUp): StagePart[] {
  const toCome = gates.slice(gates.findLastIndex(({ id }) => verdicts.some((verdict) => verdict.id === id)) + 1);
  const over = checkUpStages.filter(({ id }) => !toCome.some(({ checkUp }) => checkUp?.stage === id));
  return placed(
    checkUpStages.map(({ label }) => label),
    Math.min(over.length, checkUpStages.length - 1),
  );
}

async function rowMaker(
  project: Project,
  { startedAt }: CheckUp,
): Promise<(verdict: Verdict, from: number, most: number) => GateFaults> {
  const [unsaved, fixing] = await Promise.all([findUnsavedChanges(project), listFixingGoals(project.id)]);
  return (verdict, from, most) => {
    const faults = faultsOf(project.id, verdict);
    const rows = faults.slice(from, from + most).map((fault) => {
      const goal = fixing.get(fault.key);
      // A fault that a later check-up found again is not fixed, whatever was accepted before.
      const foundAgain = goal?.accepted && goal.updatedAt < startedAt;
      return faultRow(fault, { gateFix: verdict.fix, unsaved, goal: foundAgain ? undefined : goal });
    });
    return { id: verdict.id, title: verdict.title, why: verdict.why, total: faults.length, rows };
  };
}
