import { Lightbulb, Play, RotateCw } from "lucide-react";
import type { ReactNode } from "react";
import { carryOnWithConnectedAction, reconsiderAction, resumeGoalAction } from "@/app/goals/[goalId]/actions";
import { GiveSettings } from "@/components/found/give-settings";
import { UnsavedEdits } from "@/components/new-goal/unsaved-edits";
import { Consent } from "@/components/project/consent";
import { ActionButton } from "@/components/ui/action-button";
import { ButtonLink } from "@/components/ui/button";
import { Fact, Facts } from "@/components/ui/facts";
import { Details } from "@/components/ui/fold";
import { LeadToButton } from "@/components/ui/lead-to-button";
import type { Goal } from "@/lib/domain/goals/goal";
import { hasFailingSteps, hasStuckSteps } from "@/lib/domain/goals/step-drafting";
import type { Problem } from "@/lib/domain/problem";
import type { UnsavedChanges } from "@/lib/git/unsaved-changes";
import { spentCapOf } from "@/lib/owner/goals/resume-goal";
import type { GoalView } from "@/lib/owner/goals/views/goal";
import type { MissingSettings } from "@/lib/owner/projects/views/found";
import type { SetUpView } from "@/lib/owner/projects/views/set-up";
import { lacksOwnBuilder } from "@/lib/owner/settings/carry-on-with-connected";
import { stopReport } from "@/lib/wording/goals/stop-report";
import { proposalWording } from "@/lib/wording/proposals/proposal-wording";
import { MendSteps } from "./mend-steps";
import { StartOver } from "./start-over";
import { ThrowAway } from "./throw-away";
import { WaysOn } from "./ways-on";

type Props = {
  view: GoalView;
  problem: Problem;
  setUp: SetUpView;
  unsaved: UnsavedChanges | null;
  missing: MissingSettings | null;
};

const howToMend = "Put the step right below. Or empty the box, and the tester will write the check.";

/** No dead ends. The status above gives the cause; this says what became of the work, and offers the ways on, the likeliest first. */
export function Stuck({ view: { goal, project }, problem, setUp, unsaved, missing }: Props): ReactNode {
  const byOwner = goal.stopReason === "owner";
  const toMend = goal.state === "blocked" ? goal.criteria.filter(hasStuckSteps) : [];
  // Saving has a notice of its own, which names what it leaves out. Steps and settings are given in place.
  const remedy = problem.remedy === "save-changes" || toMend.length > 0 || missing ? undefined : problem.remedy;
  const { achieved, cost } = stopReport(goal);
  const refusal = remedy === "reconsider" && goal.proposals.findLast(({ state }) => state === "declined");
  return (
    <div className="space-y-4 p-5 sm:px-6">
      <div className="max-w-3xl">
        {refusal && <p className="mb-1 font-medium">You said that we may not {proposalWording(refusal).request}.</p>}
        {missing ? (
          <div className="mb-5">
            <GiveSettings missing={missing} projectId={project.id} goalId={goal.id} />
          </div>
        ) : (
          <p>{toMend.length > 0 ? howToMend : problem.next}</p>
        )}
        <div className="mt-2 text-small">
          <Facts>
            {!goal.unreadable && <Fact term="What is done">{achieved}</Fact>}
            <Fact term="What it cost">{cost}</Fact>
          </Facts>
        </div>
      </div>
      {unsaved && (
        <div className="max-w-3xl empty:hidden">
          <UnsavedEdits projectId={project.id} unsaved={unsaved}>
            Save them to your app’s history, then try again.
          </UnsavedEdits>
        </div>
      )}
      {toMend.length > 0 && <MendSteps goalId={goal.id} criteria={toMend} />}
      <div className="flex flex-wrap items-start gap-3 empty:hidden">
        {remedy && <Remedy goal={goal} remedy={remedy} />}
        {lacksOwnBuilder(goal) && (
          <ActionButton action={carryOnWithConnectedAction} fields={{ goalId: goal.id }} look="primary">
            Carry on with the builder in Settings
          </ActionButton>
        )}
        <WaysOn goal={goal} />
        {toMend.length === 0 && remedy !== "criteria" && goal.criteria.some(hasFailingSteps) && (
          <StartOver goalId={goal.id} step="steps">
            Change the steps
          </StartOver>
        )}
        {/* With the same no or the same limit in force, another try would get no further. */}
        {remedy !== "reconsider" && !spentCapOf(goal) && !goal.unreadable && toMend.length === 0 && (
          <ActionButton
            action={resumeGoalAction}
            fields={{ goalId: goal.id }}
            look={remedy || missing || lacksOwnBuilder(goal) ? "secondary" : "primary"}
            icon={byOwner ? <Play /> : <RotateCw />}
          >
            {byOwner ? "Carry on" : "Try again"}
          </ActionButton>
        )}
        <ThrowAway goalId={goal.id} label="Give up" />
      </div>
      {problem.remedy === "computer" && setUp.sandboxMissing && (
        <div className="max-w-3xl">
          <Consent project={project} />
        </div>
      )}
      <Details text={problem.details} />
    </div>
  );
}

function Remedy({
  goal,
  remedy,
}: {
  goal: Goal;
  remedy: Exclude<Problem["remedy"], "save-changes" | undefined>;
}): ReactNode {
  const link = (href: string, label: string): ReactNode => (
    <ButtonLink href={href} look="primary">
      {label}
    </ButtonLink>
  );
  const writeHint = (
    <LeadToButton box="hint" look="primary">
      <Lightbulb /> Write a hint
    </LeadToButton>
  );
  switch (remedy) {
    case "builder-settings":
      return link("/settings", "Check the builder");
    case "project-settings":
      return link(`/projects/${goal.projectId}/settings#commands`, "Check the project’s settings");
    case "computer":
      return link("/settings#computer", "See what this computer needs");
    case "hint":
      return writeHint;
    case "limits":
      return null;
    case "rules":
      return link(`/projects/${goal.projectId}/rules`, "See the rules");
    case "reconsider":
      return (
        <>
          {writeHint}
          <ActionButton action={reconsiderAction} fields={{ goalId: goal.id }}>
            Change my answer
          </ActionButton>
        </>
      );
    case "criteria":
      return (
        <StartOver goalId={goal.id} step="criteria" look="primary">
          Change the list
        </StartOver>
      );
    case "rebuild":
      return (
        <StartOver goalId={goal.id} step="check" look="primary">
          Build it again on your app as it is now
        </StartOver>
      );
  }
}
