import type { Todo } from "../../../domain/gates/todo";
import { listFixingGoals } from "../../../store/goals/fixing-goals";
import { listGoals } from "../../../store/goals/goals";
import { listTodos } from "../../../store/projects/todos";
import { type FaultRow, faultRow } from "../../goals/views/fault-row";
import { goalTitle } from "../../rows";
import { dayWords } from "../../when-words";

export type TodoRow = FaultRow & { from: { goalId: string; title: string; day: string } };
/** `rows` are the newest of `total`. */
export type TodosView = Record<Todo["state"], { total: number; rows: TodoRow[] }>;

const mostShown = 20;

export async function viewTodos(projectId: string): Promise<TodosView> {
  const todos = await listTodos(projectId);
  const [goals, fixing] = await Promise.all([
    todos.length > 0 ? listGoals({ projectId }) : [],
    listFixingGoals(projectId),
  ]);
  const toRow = ({ id: key, gate, finding, goalId, createdAt }: Todo): TodoRow => ({
    ...faultRow(
      { key, gate, file: finding.file, findings: [finding] },
      { gateFix: "", unsaved: null, goal: fixing.get(key) },
    ),
    from: { goalId, title: goalTitle(goals.find(({ id }) => id === goalId)?.text ?? ""), day: dayWords(createdAt) },
  });
  const having = (state: Todo["state"]): TodosView["open"] => {
    const found = todos.filter((todo) => todo.state === state);
    return { total: found.length, rows: found.slice(0, mostShown).map(toRow) };
  };
  return { open: having("open"), dismissed: having("dismissed"), done: having("done") };
}
