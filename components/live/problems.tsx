import type { ReactNode } from "react";
import { fixProblemAction, markProblemAction } from "@/app/projects/[projectId]/live/actions";
import { ActionButton } from "@/components/ui/action-button";
import { ButtonLink } from "@/components/ui/button";
import { Details, Fold } from "@/components/ui/fold";
import { Notice } from "@/components/ui/notice";
import { Empty } from "@/components/ui/section";
import type { ProblemView } from "@/lib/owner/live/views/live";
import { count } from "@/lib/wording/count";
import { Reported } from "./reported";

const shownAtFirst = 5;

const closedSentences = {
  open: "",
  dismissed: "You said that this is no problem.",
  gone: "It was gone when we last looked.",
  fixed: "Its fix is live, and it has not come back.",
};

type Props = { projectId: string; problems: ProblemView[] };

/** `flaws` are what the browser found at the last look. Null before any. */
export function Problems({
  projectId,
  problems,
  flaws,
  dropped,
}: Props & { flaws: string[] | null; dropped: string | null }): ReactNode {
  const open = problems.filter(({ state }) => state === "open");
  const closed = problems.filter(({ state }) => state !== "open");
  const rest = open.slice(shownAtFirst);
  return (
    <div className="space-y-3">
      {dropped && (
        <Notice tone="attention" title="We could not keep all that came in the last seven days.">
          <p>{dropped}</p>
        </Notice>
      )}
      {open.length > 0 ? (
        <List projectId={projectId} problems={open.slice(0, shownAtFirst)} />
      ) : (
        <Empty>
          {flaws
            ? flaws.slice(0, shownAtFirst).join(" ") || "We know of no problem just now."
            : "We have not looked yet."}
        </Empty>
      )}
      {rest.length > 0 && (
        <Fold label={`Show ${count(rest.length, "more problem")}`}>
          <List projectId={projectId} problems={rest} />
        </Fold>
      )}
      {closed.length > 0 && (
        <Fold label="Problems that are over">
          <List projectId={projectId} problems={closed} />
        </Fold>
      )}
    </div>
  );
}

function List({ projectId, problems }: Props): ReactNode {
  return (
    <ul className="card divide-y">
      {problems.map((problem) => (
        <li key={problem.id} className="space-y-3 px-5 py-4">
          <div>
            <p className="font-medium">{problem.title}</p>
            <p className="text-small text-soft">
              {problem.seen} {closedSentences[problem.state]}
              {problem.state === "open" &&
                problem.goal?.accepted &&
                "A fix is in your app. It counts once it is live, and the fault stays away."}
            </p>
          </div>
          <Texts problem={problem} />
          <Details text={problem.details} />
          <Actions projectId={projectId} problem={problem} />
        </li>
      ))}
    </ul>
  );
}

function Texts({ problem: { said, unkept } }: { problem: ProblemView }): ReactNode {
  const [first = null, ...others] = said;
  return (
    <>
      <Reported text={first} />
      {others.length > 0 && (
        <Fold label={`Show ${count(others.length, "other way")} that it was put`}>
          <div className="space-y-3">
            {others.map((text) => (
              <Reported key={text} text={text} />
            ))}
          </div>
        </Fold>
      )}
      {unkept && <p className="text-small text-soft">{unkept}</p>}
    </>
  );
}

function Actions({
  projectId,
  problem: { id: problemId, state, goal },
}: {
  projectId: string;
  problem: ProblemView;
}): ReactNode {
  const fields = { projectId, problemId };
  if (state !== "open" && state !== "dismissed") return null;
  return (
    <div className="flex flex-wrap gap-3">
      {goal && <ButtonLink href={`/goals/${goal.id}`}>See its goal</ButtonLink>}
      {state === "open" && (!goal || goal.accepted) && (
        <ActionButton action={fixProblemAction} fields={fields}>
          {goal ? "Draft a new goal" : "Draft a goal to fix it"}
        </ActionButton>
      )}
      <ActionButton
        action={markProblemAction}
        fields={{ ...fields, state: state === "open" ? "dismissed" : "open" }}
        look="quiet"
      >
        {state === "open" ? "Not a problem" : "Put it back on the list"}
      </ActionButton>
    </div>
  );
}
