import type { ReactNode } from "react";
import type { Goal } from "@/lib/domain/goals/goal";
import type { Proposal } from "@/lib/domain/goals/proposal";
import { proposalWording } from "@/lib/wording/proposals/proposal-wording";
import { Answer } from "./answer";
import { Evidence } from "./evidence";
import { Options } from "./options";
import { Questions } from "./questions";
import { SmallPrint } from "./small-print";

type Props = {
  proposal: Proposal;
  goal: Goal;
  /** The question stands just above, so the title would say it twice. */
  untitled?: boolean;
  /** Other ways to say no, in place of the plain one. */
  otherwise?: ReactNode;
  /** More evidence. */
  children?: ReactNode;
};

/** All that the owner needs to answer one proposal. Where there is room, the small print stands beside the rest. */
export function Decision({ proposal, goal, untitled, otherwise, children }: Props): ReactNode {
  const { subject } = proposal;
  const words = proposalWording(proposal);
  const scripted = goal.builder.kind === "practice";
  // These make no sense until the builder's words have been read, so those come first.
  const aboutBuildersWords = ["choice", "unclear-task", "approach"].includes(subject.kind);
  // With nothing out of the ordinary at stake, the small print need not stand between the owner and the buttons.
  const endsPromises = subject.kind === "keep-task" && subject.endsPromises.length > 0;
  const routine = "reserved" in subject ? subject.reserved.length === 0 && !endsPromises : aboutBuildersWords;
  const smallPrint = <SmallPrint words={words} trace={proposal.trace} />;
  return (
    <section aria-label={words.title} className="@container">
      <h2 className={untitled ? "sr-only" : "mb-2 font-semibold text-heading"}>{words.title}</h2>
      <div className="grid @3xl:grid-cols-[1fr_19rem] @3xl:grid-rows-[auto_1fr] gap-x-10 gap-y-4">
        <div className="min-w-0 space-y-4">
          {!aboutBuildersWords && <p>{words.effect}</p>}
          <Evidence subject={subject} goal={goal} />
          {aboutBuildersWords && <p className="text-small text-soft">{words.effect}</p>}
          {children}
        </div>
        {!routine && smallPrint}
        <div className="@3xl:col-start-1 min-w-0">
          {/* The key drops half a reason that was meant for an earlier question. */}
          <Answer
            key={proposal.id}
            fields={{ goalId: goal.id, proposalId: proposal.id }}
            words={words}
            otherwise={otherwise}
            questions={<Questions questions={proposal.questions} scripted={scripted} />}
          >
            {subject.kind === "choice" && <Options subject={subject} />}
          </Answer>
        </div>
        {routine && smallPrint}
      </div>
    </section>
  );
}
