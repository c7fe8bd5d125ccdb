import type { ReactNode } from "react";
import { approveAction, declineAction } from "@/app/goals/[goalId]/actions";
import { ActionButton } from "@/components/ui/action-button";
import { Fact, Facts } from "@/components/ui/facts";
import type { Proposal } from "@/lib/model/proposal";
import { proposalWording } from "@/lib/words/proposal-wording";

type Props = {
  proposal: Proposal;
  /** The question stands just above, so the title would say it twice. */
  untitled?: boolean;
  /** Other ways to say no, in place of the plain one. */
  otherwise?: ReactNode;
};

/** All that the owner needs to answer one proposal. */
export function Decision({ proposal, untitled, otherwise }: Props): ReactNode {
  const words = proposalWording(proposal);
  const fields = { goalId: proposal.goalId, proposalId: proposal.id };
  return (
    <section aria-label={words.title}>
      <h2 className={untitled ? "sr-only" : "font-semibold text-heading"}>{words.title}</h2>
      <div className="text-small">
        <Facts>
          <Fact term="What will happen">{words.effect}</Fact>
          <Fact term="Why we ask">{words.reason}</Fact>
          <Fact term="What could go wrong">{words.risk}</Fact>
          <Fact term="Can it be undone?">{words.undo}</Fact>
          <Fact term="If you say no">{words.ifDeclined}</Fact>
        </Facts>
        <p className="mt-1 rounded-lg bg-accent-wash px-3.5 py-3">
          <span className="font-semibold">Our advice.</span> {words.recommendation}
        </p>
      </div>
      <div className="mt-4 flex flex-wrap items-start gap-2.5">
        <ActionButton action={approveAction} fields={fields} look="primary">
          {words.approveLabel}
        </ActionButton>
        {otherwise ?? (
          <ActionButton action={declineAction} fields={fields}>
            {words.declineLabel}
          </ActionButton>
        )}
      </div>
    </section>
  );
}
