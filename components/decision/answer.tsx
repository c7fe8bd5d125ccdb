"use client";

import { MessageCircleQuestion } from "lucide-react";
import { type ReactNode, useEffect, useId, useRef, useState } from "react";
import { approveAction, askAction, declineAction } from "@/app/decisions/[proposalId]/actions";
import { ActionForm } from "@/components/ui/action-form";
import { Button, type ButtonProps } from "@/components/ui/button";
import { TextArea } from "@/components/ui/field";
import { SubmitButton } from "@/components/ui/submit-button";
import type { ProposalWording } from "@/lib/wording/proposals/wording";

type Panel = "decline" | "ask";

type Props = {
  fields: { goalId: string; proposalId: string };
  words: ProposalWording;
  otherwise?: ReactNode;
  questions: ReactNode;
  /** Options to choose from, sent with a yes. */
  children: ReactNode;
};

/** Yes in one press. A no and a question each open a box, which stays mounted so that what was typed is kept. */
export function Answer({ fields, words, otherwise, questions, children }: Props): ReactNode {
  const id = useId();
  const panels = useRef<HTMLDivElement>(null);
  const [open, setOpen] = useState<Panel | null>(null);
  const opens = (panel: Panel): ButtonProps => ({
    "aria-expanded": open === panel,
    "aria-controls": `${id}-${panel}`,
    className: "aria-expanded:bg-sunken aria-expanded:text-ink",
    onClick: () => setOpen(open === panel ? null : panel),
  });

  useEffect(() => {
    if (open) panels.current?.querySelector<HTMLElement>(`[data-panel=${open}] textarea`)?.focus();
  }, [open]);

  return (
    <div ref={panels}>
      <ActionForm action={approveAction} fields={fields}>
        {children}
        <p className="rounded-lg bg-accent-wash px-3.5 py-3 text-small">
          <span className="font-semibold">Our advice.</span> {words.recommendation}
        </p>
        <div className="mt-4 flex flex-wrap items-start gap-2.5">
          <SubmitButton look={words.advisesNo ? "secondary" : "primary"}>{words.approveLabel}</SubmitButton>
          {otherwise ?? (
            <Button look={words.advisesNo && open !== "decline" ? "primary" : "secondary"} {...opens("decline")}>
              {words.declineLabel}
            </Button>
          )}
          <Button look="quiet" {...opens("ask")}>
            <MessageCircleQuestion /> Ask a question
          </Button>
        </div>
      </ActionForm>
      <div id={`${id}-decline`} data-panel="decline" hidden={open !== "decline"} className="mt-5">
        <ActionForm action={declineAction} fields={fields}>
          <TextArea
            alone
            label="Why not, or what do you want instead?"
            hint={words.ifDeclined}
            name="reason"
            rows={2}
          />
          <SubmitButton look={words.advisesNo ? "primary" : "secondary"} className="mt-3">
            Say no
          </SubmitButton>
        </ActionForm>
      </div>
      {questions}
      <div id={`${id}-ask`} data-panel="ask" hidden={open !== "ask"} className="mt-5">
        <ActionForm action={askAction} fields={fields} clearWhenDone>
          <TextArea
            alone
            label="Your question"
            hint="Asking decides nothing. A reply from the builder is billed like its other work."
            name="question"
            rows={2}
          />
          <SubmitButton className="mt-3">Send the question</SubmitButton>
        </ActionForm>
      </div>
    </div>
  );
}
