import { Globe } from "lucide-react";
import type { ReactNode } from "react";
import { publishAction } from "@/app/projects/[projectId]/live/actions";
import { UnsavedEdits } from "@/components/new-goal/unsaved-edits";
import { ActionForm } from "@/components/ui/action-form";
import { ButtonLink } from "@/components/ui/button";
import { Fact, Facts } from "@/components/ui/facts";
import { Details } from "@/components/ui/fold";
import { ProblemNotice } from "@/components/ui/notice";
import { SubmitButton } from "@/components/ui/submit-button";
import type { Result } from "@/lib/model/problem";
import type { Project } from "@/lib/model/project";
import type { ReleasePlan } from "@/lib/model/release";
import type { PublishView } from "@/lib/owner/views/live";
import { capitalised, count } from "@/lib/words/count";
import { watchLength, watchRules } from "@/lib/words/live/release-report";
import type { UnsavedChanges } from "@/lib/workspace/unsaved-changes";
import { LiveFrame } from "./live-frame";
import { PlannedRollback } from "./rollback-changes";

type Props = { project: Project; view: Result<PublishView>; unsaved: UnsavedChanges | null };

export function Publish({ project, view, unsaved }: Props): ReactNode {
  const address = `/projects/${project.id}/live`;
  return (
    <LiveFrame
      project={project}
      title="Publish your app?"
      lead="Real visitors will see it. Nothing is published until you say so here."
    >
      {view.ok ? (
        <>
          <Terms view={view.value} />
          <PlannedRollback project={project} plan={view.value.plan} />
          {unsaved && (
            <UnsavedEdits projectId={project.id} unsaved={unsaved}>
              They will not be published. Save them first, or publish without them.
            </UnsavedEdits>
          )}
          <ActionForm action={publishAction} fields={{ projectId: project.id, approval: view.value.approval }}>
            <div className="flex flex-wrap gap-3">
              <SubmitButton look="primary" icon={<Globe />}>
                Publish it now
              </SubmitButton>
              <ButtonLink href={address}>Not now</ButtonLink>
            </div>
          </ActionForm>
        </>
      ) : (
        <ProblemNotice problem={view.problem}>
          <ButtonLink href={`${address}/settings`}>Set up publishing</ButtonLink>
        </ProblemNotice>
      )}
    </LiveFrame>
  );
}

function Terms({ view: { plan, added, removed, files } }: { view: PublishView }): ReactNode {
  return (
    <div className="card px-5 py-1">
      <Facts>
        <Fact term="Where it goes">
          <bdi>{plan.url}</bdi>
          <Details text={`${plan.command}\n${plan.commit}`} className="mt-2" />
        </Fact>
        <Fact term="What is new">
          {files === null
            ? "Your whole app, as it was last saved."
            : `${capitalised(count(files, "file"))} changed since the last good release.`}
          <List lines={[...added, ...removed.map((title) => `Taken out: ${title}`)]} />
        </Fact>
        <Fact term="What we watch for">
          We measure your site now, and for {watchLength(plan.watchSeconds)} after. Keep Wheelhouse open until then. It
          is worse if we see any of these twice:
          <List lines={watchRules(plan)} />
        </Fact>
        <Fact term="If it gets worse">{ifWorse(plan)}</Fact>
      </Facts>
    </div>
  );
}

function ifWorse({ goBackTo, changesDatabase }: ReleasePlan): string {
  if (!goBackTo) return "We tell you, but we cannot roll back. We have not yet seen a good version at this address.";
  if (changesDatabase)
    return "We ask you what to do. This release changes your database, and a rollback would not undo that.";
  return "We take the change out of your app, publish the last good version, and check that your site is well. Your yes covers that too.";
}

function List({ lines }: { lines: string[] }): ReactNode {
  if (lines.length === 0) return null;
  return (
    <ul className="mt-2 list-disc space-y-1 pl-5 text-small marker:text-soft">
      {[...new Set(lines)].map((line) => (
        <li key={line} dir="auto">
          {line}
        </li>
      ))}
    </ul>
  );
}
