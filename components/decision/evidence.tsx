import type { ReactNode } from "react";
import { TryItLink } from "@/components/try/try-it-link";
import { BuilderWords } from "@/components/ui/builder-words";
import { Details } from "@/components/ui/fold";
import type { Goal } from "@/lib/domain/goals/goal";
import type { ProposalSubject } from "@/lib/domain/goals/proposal";
import { FinishedStep } from "./finished-step";
import { PlanSteps } from "./plan-steps";

/** What there is to look at, beyond our own sentences. */
export function Evidence({ subject, goal }: { subject: ProposalSubject; goal: Goal }): ReactNode {
  const scripted = goal.builder.kind === "practice";
  switch (subject.kind) {
    case "plan":
      return <PlanSteps plan={subject} scripted={scripted} />;
    case "keep-task":
      return <FinishedStep step={subject} goal={goal} />;
    case "choice":
      return (
        <BuilderWords scripted={scripted} verb="asks">
          {subject.question}
        </BuilderWords>
      );
    case "unclear-task":
      return <BuilderWords scripted={scripted}>{subject.title}</BuilderWords>;
    case "approach":
      return <BuilderWords scripted={scripted}>{`${subject.title}\n\n${subject.approach}`}</BuilderWords>;
    case "command":
      return <Details text={subject.command} />;
    case "edit-file": {
      const task = goal.tasks.find(({ number }) => number === subject.task);
      return (
        task && (
          <BuilderWords scripted={scripted} verb="is working on">
            {task.title}
          </BuilderWords>
        )
      );
    }
    case "add-work":
      return <TryItLink goalId={goal.id} />;
    case "by-eye":
    case "share-file":
    case "package":
    case "host":
    case "step":
      return null;
  }
}
