import type { ReactNode } from "react";
import { BuilderForm } from "@/components/builder/builder-form";
import { DialNote } from "@/components/goal/dial-note";
import { ModelPrice } from "@/components/limits/model-price";
import { Reported } from "@/components/live/reported";
import { AddsUnasked } from "@/components/project/adds-unasked";
import { ProjectNotReady } from "@/components/project/project-not-ready";
import { Uncovered } from "@/components/proof/uncovered";
import { Barred } from "@/components/rules/in-force";
import { Fact, Facts } from "@/components/ui/facts";
import { Link } from "@/components/ui/link";
import { Section } from "@/components/ui/section";
import type { UnsavedChanges } from "@/lib/git/unsaved-changes";
import type { DraftView } from "@/lib/owner/goals/views/draft";
import { dialNames } from "@/lib/policy/dial";
import { uncoveredWords } from "@/lib/wording/goals/uncovered";
import { DeleteDraft } from "./delete-draft";
import { PlannedChecks } from "./planned-checks";
import { ReferenceField } from "./reference-field";
import { ListOfEarlierGoal } from "./reworded";
import { StartButton } from "./start-button";
import { StepFrame } from "./step-frame";
import { UnsavedEdits } from "./unsaved-edits";

export function CheckStep({ view, unsaved }: { view: DraftView; unsaved: UnsavedChanges | null }): ReactNode {
  const { goal, project, dial, inForce, questions, billing, needsBuilder } = view;
  const draft = `/goals/${goal.id}/draft`;
  const changedAt = {
    trigger: `${draft}/limits`,
    check: `/projects/${project.id}/settings#commands`,
    action: `${draft}/limits`,
    stop: `${draft}/limits`,
    escalate: `${draft}/limits`,
  };
  return (
    <StepFrame
      project={project}
      step={4}
      title="Check your answers"
      lead={`The work is done in a copy. ${inForce.appChanges}`}
    >
      <Section title="What you want">
        <div className="card px-5 py-1">
          <Facts>
            <Answer term="Your goal" changeAt={`${draft}/goal`}>
              <p dir="auto" className="whitespace-pre-line">
                {goal.text}
              </p>
              <Reported text={goal.reported} className="mt-3" />
            </Answer>
            <Answer term="What must be true" changeAt={`${draft}/criteria`}>
              {goal.criteria.length === 0 && "Nothing yet. Add at least one thing."}
              <ol className="list-decimal space-y-1.5 pl-6 marker:text-small marker:text-soft">
                {goal.criteria.map(({ number, text }) => (
                  <li key={number}>
                    <bdi>{text}</bdi>
                  </li>
                ))}
              </ol>
              <ListOfEarlierGoal goal={goal} className="mt-3" />
              <Uncovered wishes={view.uncovered} className="mt-3">
                {uncoveredWords.before}{" "}
                <Link href={`${draft}/criteria`} className="link">
                  Add to the list
                </Link>
              </Uncovered>
            </Answer>
            <Answer term="How we will check" changeAt={`${draft}/steps`}>
              <PlannedChecks criteria={goal.criteria} />
            </Answer>
            <Fact term="How it should look">
              <ReferenceField goalId={goal.id} reference={goal.reference} />
            </Fact>
          </Facts>
        </div>
      </Section>
      <Section title="How the work will run" lead="We have answered these for you.">
        <div className="card px-5 py-1">
          <Facts>
            {questions.map(({ id, question, answer }) => (
              <Answer key={id} term={question} changeAt={changedAt[id]}>
                {answer}
              </Answer>
            ))}
            <Answer term="How often do we ask?" changeAt={`/projects/${project.id}#dial`}>
              {dialNames[dial.effective]}: {inForce.dial[dial.effective].summary.toLowerCase()}.
              <DialNote dial={dial} className="mt-2 rounded-lg bg-attention-wash p-3" />
              {inForce.addsUnasked && <AddsUnasked projectId={project.id} className="mt-2" />}
            </Answer>
            <Answer
              term="Who is billed?"
              changeAt={goal.builder.kind === "connected" && !needsBuilder ? "/settings" : null}
            >
              {billing}
              {view.prices.map((model) => (
                <div key={model.priceName} className="mt-2">
                  <ModelPrice {...model} />
                </div>
              ))}
            </Answer>
          </Facts>
        </div>
      </Section>
      {needsBuilder && (
        <Section title="Connect a builder" lead="The work needs one. Your goal is saved.">
          <div className="card p-5">
            <BuilderForm {...view.builders} />
          </div>
        </Section>
      )}
      <Barred projectId={project.id} title="Your rules can stop this goal part way." rules={inForce.stops} />
      <ProjectNotReady project={project} />
      {unsaved && (
        <UnsavedEdits projectId={project.id} unsaved={unsaved}>
          The builder will not see them. Save them to your app’s history first, or start without them.
        </UnsavedEdits>
      )}
      <StartButton view={view} />
      <DeleteDraft goal={goal} />
    </StepFrame>
  );
}

function Answer({
  term,
  changeAt,
  children,
}: {
  term: string;
  changeAt: string | null;
  children: ReactNode;
}): ReactNode {
  const change = changeAt && (
    <Link href={changeAt} className="link" aria-label={`Change: ${term}`}>
      Change
    </Link>
  );
  return (
    <Fact term={term} action={change}>
      {children}
    </Fact>
  );
}
