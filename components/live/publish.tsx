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
import { servedFolderOf } from "@/lib/domain/live/served-folder";
import type { Result } from "@/lib/domain/problem";
import type { Project } from "@/lib/domain/projects/project";
import type { UnsavedChanges } from "@/lib/git/unsaved-changes";
import type { PublishView } from "@/lib/owner/live/views/live";
import { capitalised, count } from "@/lib/wording/count";
import { heldSentence, someFiles } from "@/lib/wording/live/held-back";
import { watchLength, watchRules } from "@/lib/wording/live/release-report";
import { LiveFrame } from "./live-frame";
import { PlannedRollback, RollbackChanges } from "./rollback-changes";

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
          {view.value.rolledBack && (
            <RollbackChanges release={{ id: view.value.rolledBack, canRollBack: false }} onlyIfStillIn />
          )}
          <Terms view={view.value} />
          <PlannedRollback project={project} plan={view.value.plan} />
          {unsaved && (
            <UnsavedEdits projectId={project.id} unsaved={without(unsaved, view.value)}>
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

/** Media that the pages use is published, saved or not. */
function without({ files, leftOut }: UnsavedChanges, { media, takes }: PublishView): UnsavedChanges {
  const stays = (file: string): boolean => takes === "history" || !media.includes(file);
  return { files: files.filter(stays), leftOut: leftOut.filter(stays) };
}

const whatBecomesOfThem: Record<PublishView["takes"], string> = {
  pages: "These stay off your site. If it cannot work without one, we stop and tell you.",
  source: "These are not sent. If your site cannot work without one, we stop and tell you.",
  history: "A push cannot leave these out. If it would send one for the first time, we stop and tell you.",
  checkout: "Your own command gets your whole app, with these too. Make sure that it does not put them online.",
};
const mostListed = 20;

function Terms({
  view: { plan, ifWorse, added, removed, files, takes, privateFiles, media, goneMedia, replacing },
}: {
  view: PublishView;
}): ReactNode {
  return (
    <div className="card px-5 py-1">
      <Facts>
        <Fact term="Where it goes">
          <bdi>{plan.url}</bdi>
          {servedFolderOf(plan) && (
            <p className="text-small text-soft">
              Your server shows it from <bdi>{servedFolderOf(plan)}</bdi>.
              {replacing.length > 0 && ` We replace ${someFiles(replacing)} there, and keep copies.`}
            </p>
          )}
          <Details text={`${plan.command}\n${plan.commit}`} className="mt-2" />
        </Fact>
        <Fact term="What is new">
          {files === null
            ? "Your whole app, as it was last saved."
            : `${capitalised(count(files, "file"))} changed since the last good release.`}
          <List lines={[...added, ...removed.map((title) => `Taken out: ${title}`)]} />
        </Fact>
        {media.length > 0 && (
          <Fact term="Pictures and films">
            Your pages use {someFiles(media)}.{" "}
            {takes === "history"
              ? "A push sends only saved files, so these will not go."
              : "We send these from your folder, since they are not saved with your app."}
          </Fact>
        )}
        {goneMedia.length > 0 && (
          <Fact term="Gone from your folder">
            Your pages still use {someFiles(goneMedia)}. We send our copies from the last good release. To take them off
            your site, set a goal to stop using them.
          </Fact>
        )}
        {privateFiles.length > 0 && (
          <Fact term="Private or unused files">
            {whatBecomesOfThem[takes]}
            <List lines={privateFiles.slice(0, mostListed).map(heldSentence)} />
            {privateFiles.length > mostListed && (
              <Details text={privateFiles.map(({ path }) => path).join("\n")} className="mt-2" />
            )}
          </Fact>
        )}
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
