import { Bot, CircleStop, Play } from "lucide-react";
import type { ReactNode } from "react";
import { saveStepsAction } from "@/app/goals/[goalId]/draft/actions";
import { ProjectNotReady } from "@/components/project/project-not-ready";
import { SetUpEditors } from "@/components/proof/set-up-editors";
import { StepEditor } from "@/components/proof/step-editor";
import { StepHelp } from "@/components/proof/step-help";
import { ActionForm } from "@/components/ui/action-form";
import { Notice, ProblemNotice } from "@/components/ui/notice";
import { SubmitButton } from "@/components/ui/submit-button";
import type { Goal } from "@/lib/domain/goals/goal";
import { type StepJob, takesSteps } from "@/lib/domain/goals/step-drafting";
import type { DraftView } from "@/lib/owner/goals/views/draft";
import { DeleteDraft } from "./delete-draft";
import { GivenFiles } from "./given-files";
import { StepsOfEarlierWords } from "./reworded";
import { StepFrame } from "./step-frame";

export function CheckingStep({ view: { goal, project, needsBuilder, setUps } }: { view: DraftView }): ReactNode {
  const isOpen = goal.criteria.some(takesSteps);
  return (
    <StepFrame
      project={project}
      step={3}
      title="How we will check"
      lead="Write what a person would do to see each thing for themselves. We do just that, in a real browser, before the work and after it. Write steps in English, or leave any box empty."
    >
      <div className="not-empty:mb-6">
        <ProjectNotReady project={project} />
      </div>
      <ActionForm action={saveStepsAction} fields={{ goalId: goal.id, projectId: project.id }}>
        {isOpen && (
          <div className="mb-6 space-y-4">
            {!needsBuilder && <Job goal={goal} job="draft" />}
            <StepHelp />
          </div>
        )}
        <ol className="divide-y border-y">
          {goal.criteria.map((criterion) => (
            <li key={criterion.text} className="py-6">
              {takesSteps(criterion) ? (
                <>
                  <StepEditor criterion={criterion} offersByEye />
                  <StepsOfEarlierWords criterion={criterion} className="mt-3" />
                </>
              ) : (
                <>
                  <p dir="auto" className="font-medium">
                    {criterion.text}
                  </p>
                  <p className="mt-1 text-small text-soft">This has a check of its own, and needs no steps.</p>
                </>
              )}
            </li>
          ))}
        </ol>
        <SetUpEditors known={setUps} />
        {isOpen && (
          <div className="border-b py-6">
            <Job goal={goal} job="try" />
          </div>
        )}
        <div className="mt-8 flex flex-wrap gap-3">
          <SubmitButton intent="next" look="primary">
            Save and continue
          </SubmitButton>
          <SubmitButton intent="later">Save for later</SubmitButton>
          <SubmitButton intent="back" look="quiet">
            Change the list
          </SubmitButton>
        </div>
      </ActionForm>
      {isOpen && <GivenFiles goalId={goal.id} files={goal.files} />}
      <DeleteDraft goal={goal} />
    </StepFrame>
  );
}

const jobWords = {
  draft: {
    icon: <Bot />,
    start: "Draft the steps for me",
    stop: "Stop drafting",
    hint: "The tester fills in the empty boxes. This is billed.",
    running: "The tester is drafting the steps.",
    meanwhile: "You can wait, or write your own. What you type is never replaced.",
    finished: "The tester is done. It leaves a box empty if a page cannot show that thing.",
  },
  try: {
    icon: <Play />,
    start: "Try the steps",
    stop: "Stop trying",
    hint: "We run them on a copy of your app as it is. This is free.",
    running: "We are starting your app and trying the steps.",
    meanwhile: "The first time can take a few minutes.",
    finished: "We tried the steps. What we saw is under each box.",
  },
};

/** One button starts and stops it, so that the keyboard keeps its place. */
function Job({ goal: { draft }, job }: { goal: Goal; job: StepJob }): ReactNode {
  const words = jobWords[job];
  const now = draft?.stepDrafting?.job === job ? draft.stepDrafting : null;
  const running = now?.state === "running";
  // Starting one calls the other off, and a draft has been paid for.
  const mustWait = draft?.stepDrafting?.state === "running" && !running && job === "try";
  return (
    <div>
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <SubmitButton mustWait={mustWait} intent={running ? "stop" : job} icon={running ? <CircleStop /> : words.icon}>
          {running ? words.stop : words.start}
        </SubmitButton>
        <p className="text-small text-soft">{mustWait ? "You can try them once the tester is done." : words.hint}</p>
      </div>
      <div role="status" className="not-empty:mt-4">
        {running && (
          <Notice tone="working" title={words.running}>
            <p>{words.meanwhile}</p>
          </Notice>
        )}
        {now?.state === "failed" && <ProblemNotice problem={now.problem} />}
        {now?.state === "finished" && <p className="text-small">{words.finished}</p>}
      </div>
    </div>
  );
}
