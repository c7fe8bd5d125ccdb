import { Globe } from "lucide-react";
import type { ReactNode } from "react";
import { publishAction } from "@/app/projects/[projectId]/live/actions";
import { UnsavedEdits } from "@/components/new-goal/unsaved-edits";
import { Barred } from "@/components/rules/in-force";
import { ActionForm } from "@/components/ui/action-form";
import { ButtonLink } from "@/components/ui/button";
import { Fact, Facts } from "@/components/ui/facts";
import { Details } from "@/components/ui/fold";
import { ProblemNotice } from "@/components/ui/notice";
import { SubmitButton } from "@/components/ui/submit-button";
import type { Result } from "@/lib/model/problem";
import type { Project } from "@/lib/model/project";
import type { PublishView } from "@/lib/owner/views/live";
import { capitalised, count } from "@/lib/words/count";
import { watchLength, watchRules } from "@/lib/words/live/release-report";
import type { UnsavedChanges } from "@/lib/workspace/unsaved-changes";
import { LiveFrame } from "./live-frame";

type Props = { project: Project; view: Result<PublishView>; unsaved: UnsavedChanges | null; bars: string[] };

export function Publish({ project, view, unsaved, bars }: Props): ReactNode {
  const address = `/projects/${project.id}/live`;
  return (
    <LiveFrame
      project={project}
      title="Publish your app?"
      lead="Real visitors will see it. Nothing is published until you say so here."
    >
      <Barred projectId={project.id} title="Your rules hold part of this back." rules={bars} />
      {view.ok ? (
        <>
          <Terms view={view.value} />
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

function Terms({ view: { plan, ifWorse, added, removed, files } }: { view: PublishView }): ReactNode {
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
        <Fact term="If it gets worse">{ifWorse}</Fact>
      </Facts>
    </div>
  );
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
