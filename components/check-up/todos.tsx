import type { ReactNode } from "react";
import { fixTodoAction, markTodoAction } from "@/app/projects/[projectId]/check-up/actions";
import { ActionButton } from "@/components/ui/action-button";
import { Fold } from "@/components/ui/fold";
import { Link } from "@/components/ui/link";
import { Empty, Section } from "@/components/ui/section";
import type { Todo } from "@/lib/domain/gates/todo";
import type { TodosView } from "@/lib/owner/check-up/views/todos";
import { capitalised, count } from "@/lib/wording/count";
import { Fault } from "./fault";

type Props = { projectId: string; todos: TodosView };

export function Todos({ projectId, todos }: Props): ReactNode {
  const { open, dismissed, done } = todos;
  const list = (state: Todo["state"]): ReactNode => <List projectId={projectId} todos={todos} state={state} />;
  return (
    <Section
      id="to-do"
      title="To-do list"
      lead="Lesser things that we found in work that you added. They stop nothing."
    >
      <div className="space-y-3">
        {open.total > 0 ? list("open") : <Empty>There is nothing on your list.</Empty>}
        {dismissed.total > 0 && (
          <Fold label={`${capitalised(count(dismissed.total, "thing"))} not needed`}>{list("dismissed")}</Fold>
        )}
        {done.total > 0 && <Fold label={`${capitalised(count(done.total, "thing"))} done`}>{list("done")}</Fold>}
      </div>
    </Section>
  );
}

function List({ projectId, todos, state }: Props & { state: Todo["state"] }): ReactNode {
  const { rows, total } = todos[state];
  return (
    <ul className="card divide-y">
      {rows.map((row) => (
        <Fault
          key={row.key}
          projectId={projectId}
          row={{ ...row, mendable: row.mendable && state === "open" }}
          fix={fixTodoAction}
          origin={
            <p className="text-small text-soft">
              From{" "}
              <Link href={`/goals/${row.from.goalId}/report`} className="link">
                <bdi>{row.from.title}</bdi>
              </Link>
              , {row.from.day}
            </p>
          }
        >
          {state !== "done" && (
            <ActionButton
              action={markTodoAction}
              fields={{ projectId, entry: row.key, state: state === "open" ? "dismissed" : "open" }}
              look="quiet"
            >
              {state === "open" ? "Not needed" : "Put it back"}
              <span className="sr-only">: {row.headlines[0]}</span>
            </ActionButton>
          )}
        </Fault>
      ))}
      {total > rows.length && (
        <li className="px-5 py-3 text-small text-soft">
          These are the newest {rows.length} of {total}. {state === "open" && "More show as you deal with them."}
        </li>
      )}
    </ul>
  );
}
