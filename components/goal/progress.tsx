import type { ReactNode } from "react";
import { Decision } from "@/components/decision/decision";
import { ProjectNotReady } from "@/components/project/project-not-ready";
import { AlsoChanged } from "@/components/proof/also-changed";
import { HeldPromises } from "@/components/proof/held-promises";
import { ReferencePicture } from "@/components/proof/reference-picture";
import { Uncovered } from "@/components/proof/uncovered";
import { NotifyOffer } from "@/components/shell/notify-me";
import { TryItLink } from "@/components/try/try-it-link";
import { Empty, Section } from "@/components/ui/section";
import { isClosed } from "@/lib/domain/goals/goal";
import type { UnsavedChanges } from "@/lib/git/unsaved-changes";
import { spentCapOf } from "@/lib/owner/goals/resume-goal";
import type { GoalView, TimelineEntry } from "@/lib/owner/goals/views/goal";
import { gateGroupsAt } from "@/lib/owner/goals/views/loop-stages";
import type { MissingSettings } from "@/lib/owner/projects/views/found";
import type { SetUpView } from "@/lib/owner/projects/views/set-up";
import { Criteria } from "./criteria";
import { DialNote } from "./dial-note";
import { GateGroups } from "./gate-groups";
import { Gates } from "./gates";
import { HintForm } from "./hint-form";
import { LoopDrawing } from "./loop-drawing";
import { Meter } from "./meter";
import { OwnersWords, UnreadWords } from "./owners-words";
import { Status, StatusAction } from "./status";
import { Steps } from "./steps";
import { Stuck } from "./stuck";
import { TakeBack } from "./take-back";
import { ThrowAway } from "./throw-away";
import { Timeline } from "./timeline";

type Props = {
  view: GoalView;
  timeline: TimelineEntry[];
  setUp: SetUpView;
  unsaved: UnsavedChanges | null;
  missing: MissingSettings | null;
};

export function Progress({ view, timeline, setUp, unsaved, missing }: Props): ReactNode {
  const { goal, project, report, pending, dial } = view;
  const open = !isClosed(goal);
  const groups = gateGroupsAt(goal);
  return (
    <div className="space-y-10">
      {open && project.state !== "preparing" && <ProjectNotReady project={project} />}
      <section aria-label="Status" className="card divide-y">
        <div className="flex flex-wrap items-center justify-between gap-x-8 gap-y-4 p-5 sm:px-6">
          <Status status={report.status} />
          {goal.state === "done" && <TryItLink goalId={goal.id} />}
          <StatusAction goal={goal} />
        </div>
        {goal.problem && open && (
          <Stuck view={view} problem={goal.problem} setUp={setUp} unsaved={unsaved} missing={missing} />
        )}
        {pending && goal.state !== "done" && (
          <div className="p-5 sm:px-6">
            <Decision proposal={pending} goal={goal} untitled />
          </div>
        )}
        {goal.state !== "discarded" && (
          <LoopDrawing
            goal={goal}
            tone={report.status.tone}
            sentBack={goal.attempts.filter(({ state }) => state === "rejected").length}
          />
        )}
        {groups && (
          <GateGroups
            label="Which checks the work is at"
            groups={groups}
            tone={report.status.tone}
            className="px-5 py-3 max-md:flex-col md:justify-center"
          />
        )}
        {open && <DialNote dial={dial} className="px-5 py-3.5 sm:px-6" />}
        <Meter goal={goal} dial={dial} />
      </section>
      <UnreadWords goal={goal} />
      <div className="grid gap-x-14 gap-y-10 lg:grid-cols-[1fr_22rem]">
        <div className="min-w-0 space-y-10">
          <Section title="What must be true">
            <Criteria criteria={report.criteria} />
            <Uncovered wishes={report.uncovered} className="mt-3" />
          </Section>
          <AlsoChanged changes={report.alsoChanged} />
          <HeldPromises promises={report.promises} />
          <Section title={goal.finalCheck ? "Checks on the finished work" : "Checks on the latest try"}>
            {report.gates.length > 0 ? (
              <Gates verdicts={report.gates} scripted={report.scripted} past={!open} />
            ) : (
              <Empty>No try has been checked{open && " yet"}.</Empty>
            )}
          </Section>
          {goal.tasks.length > 0 && <Steps goal={goal} />}
        </div>
        <div className="min-w-0 space-y-10">
          {/* It stays mounted as the state changes, so that half a hint is not lost when the goal stops. */}
          {open && (
            <div hidden={goal.state === "done"}>
              <HintForm
                goalId={goal.id}
                resumes={goal.problem !== null && !spentCapOf(goal)}
                scripted={report.scripted}
              />
            </div>
          )}
          <OwnersWords goal={goal} />
          {goal.state === "working" && <NotifyOffer />}
          {goal.reference && (
            <Section title="How it should look">
              <ReferencePicture id={goal.reference} />
            </Section>
          )}
          <Section title="What has happened">
            <Timeline entries={timeline} scripted={report.scripted} />
          </Section>
        </div>
      </div>
      {open && !goal.problem && (
        <div className="flex flex-wrap gap-x-5 border-t pt-3 *:-ml-2.5">
          <TakeBack goal={goal} look="quiet" />
          <ThrowAway goalId={goal.id} />
        </div>
      )}
    </div>
  );
}
