import { Bot } from "lucide-react";
import type { ReactNode } from "react";
import { saveCriteriaAction } from "@/app/goals/[goalId]/draft/actions";
import { Reported } from "@/components/live/reported";
import { ProjectNotReady } from "@/components/project/project-not-ready";
import { ActionForm } from "@/components/ui/action-form";
import { BuilderWords } from "@/components/ui/builder-words";
import { Details } from "@/components/ui/fold";
import { Notice } from "@/components/ui/notice";
import { SubmitButton } from "@/components/ui/submit-button";
import { movesKey, replaceKey } from "@/lib/owner/check-up/leaked-key";
import type { DraftView } from "@/lib/owner/goals/views/draft";
import { CriteriaRows } from "./criteria-rows";
import { DeleteDraft } from "./delete-draft";
import { ListOfEarlierGoal } from "./reworded";
import { StepFrame } from "./step-frame";

export function CriteriaStep({ view }: { view: DraftView }): ReactNode {
  const { goal, project } = view;
  const builder = view.builders.connected;
  return (
    <StepFrame
      project={project}
      step={2}
      title="What must be true when it is done?"
      lead="We check each thing on this list. The work is done only when all of them are proven."
    >
      <div className="not-empty:mb-6">
        <ProjectNotReady project={project} />
      </div>
      <ActionForm action={saveCriteriaAction} fields={{ goalId: goal.id, projectId: project.id }}>
        <div className="flex items-start justify-between gap-4 border-y py-4">
          <div className="min-w-0">
            <p className="text-small text-soft">Your goal</p>
            <p dir="auto" className="line-clamp-6 whitespace-pre-line">
              {goal.text}
            </p>
          </div>
          <SubmitButton intent="back" look="link">
            Change <span className="sr-only">your goal</span>
          </SubmitButton>
        </div>
        <div role="status" className="my-6">
          <Drafting view={view} />
        </div>
        <ListOfEarlierGoal goal={goal} className="mb-6" />
        <Reported text={goal.reported} className="mb-6" />
        {movesKey(goal) && (
          <Notice tone="attention" title="One part of this needs you." className="mb-6">
            <p>{replaceKey}</p>
          </Notice>
        )}
        <CriteriaRows saved={goal.criteria.map(({ text }) => text)}>
          {builder && goal.draft?.drafting?.state !== "running" && (
            <SubmitButton intent="suggest" look="quiet" icon={<Bot />}>
              Ask the builder for ideas
            </SubmitButton>
          )}
        </CriteriaRows>
        <div className="mt-8 flex flex-wrap gap-3">
          <SubmitButton intent="next" look="primary">
            Save and continue
          </SubmitButton>
          <SubmitButton intent="later">Save for later</SubmitButton>
        </div>
      </ActionForm>
      <DeleteDraft goal={goal} />
    </StepFrame>
  );
}

function Drafting({ view: { goal, project, builders } }: { view: DraftView }): ReactNode {
  const builder = builders.connected;
  const drafting = goal.draft?.drafting;
  switch (drafting?.state) {
    case "running":
      return (
        <Notice
          tone="working"
          title={
            project.state === "ready"
              ? "The builder is drafting a list for you."
              : "The builder will draft a list once your project is ready."
          }
        >
          <p>You can wait, or start on your own.</p>
        </Notice>
      );
    case "failed":
      return (
        <Notice tone="attention" title="The builder could not draft a list, but you can write your own.">
          <p>
            {drafting.problem.cause} {drafting.problem.next}
          </p>
          <Details text={drafting.problem.details} />
        </Notice>
      );
    case "finished":
      return (
        <div className="space-y-4">
          {drafting.question && (
            <div className="space-y-2 rounded-xl bg-accent-wash p-4">
              <BuilderWords scripted={goal.builder.kind === "practice"} verb="asks">
                {drafting.question}
              </BuilderWords>
              <p className="text-small text-soft">To answer, change your goal or add to the list.</p>
            </div>
          )}
          {goal.criteria.length > 0 && (
            <p className="text-small text-soft">The builder helped draft this list. Only what you keep counts.</p>
          )}
        </div>
      );
    default:
      if (goal.criteria.some(({ check }) => check?.kind === "finding")) {
        return (
          <p className="text-small text-soft">
            We wrote this list from what a check found. That same check will prove it is gone. If you change the words,
            the builder’s tester writes a new check for them.
          </p>
        );
      }
      return (
        <p className="text-small text-soft">
          {!builder && goal.criteria.length === 0 && "No builder is connected to draft a list, so write your own. "}
          Name things that you could see for yourself, such as “An order of $50 has free delivery”.
        </p>
      );
  }
}
