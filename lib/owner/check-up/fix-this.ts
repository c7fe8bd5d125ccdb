import type { Todo } from "../../domain/gates/todo";
import { fail, ok, type Result } from "../../domain/problem";
import { commandOf } from "../../gates/gate";
import { findGate } from "../../gates/gates";
import { goalFacts, recordDeed } from "../../policy/approvals/record-deed";
import { transact } from "../../store/database/database";
import { listFixingGoals, markAsFixing } from "../../store/goals/fixing-goals";
import { insertGoal } from "../../store/goals/goals";
import { findCheckUp } from "../../store/projects/check-ups";
import { listTodos, setTodoState } from "../../store/projects/todos";
import { faultsOf } from "./faults";
import { type FixingDraft, fixingDraft } from "./fixing-draft";
import { checkUpGates } from "./harm-order";

type Drafted = Result<{ goalId: string }>;

export const noLongerListed = fail("That is no longer on the list.", "Have a look at the list as it is now.");

/** Drafts a goal for one fault of the latest check-up. No model is asked. */
export function fixFault(projectId: string, key: string): Promise<Drafted> {
  return openOrDraft(projectId, key, async () => {
    for (const verdict of (await findCheckUp(projectId))?.verdicts ?? []) {
      const fault = faultsOf(projectId, verdict).find((each) => each.key === key);
      if (fault) return fixingDraft(fault, verdict.fix, true);
    }
    return null;
  });
}

export function fixTodo(projectId: string, key: string): Promise<Drafted> {
  return openOrDraft(projectId, key, async () => {
    const todo = (await listTodos(projectId)).find(({ id, state }) => id === key && state === "open");
    if (!todo) return null;
    const { gate, finding } = todo;
    return fixingDraft({ key, gate, file: finding.file, findings: [finding] }, "", canBeFoundAgain(todo));
  });
}

/** "Not needed", and the way back from it. */
export function markTodo(projectId: string, key: string, state: "open" | "dismissed"): Promise<Result> {
  return transact(async () => {
    if (!(await setTodoState(projectId, key, state))) return noLongerListed;
    return ok(
      await recordDeed({ projectId, goalId: null }, state === "open" ? "reopen-todo" : "dismiss-todo", { todo: key }),
    );
  });
}

/** One transaction, so that a double click makes one goal. */
function openOrDraft(projectId: string, key: string, draft: () => Promise<FixingDraft | null>): Promise<Drafted> {
  return transact(async () => {
    const earlier = (await listFixingGoals(projectId)).get(key);
    if (earlier && !earlier.accepted) return ok({ goalId: earlier.goalId });
    const fields = await draft();
    if (!fields) return noLongerListed;
    const { id: goalId } = await insertGoal(projectId, fields);
    await recordDeed({ projectId, goalId }, "draft-goal", goalFacts(fields.text));
    await markAsFixing(goalId, key);
    return ok({ goalId });
  });
}

/** A command's gate compares two versions in a goal, and names its faults differently in a check-up. */
function canBeFoundAgain({ gate }: Todo): boolean {
  return checkUpGates.includes(gate) && commandOf(findGate(gate)) === null;
}
