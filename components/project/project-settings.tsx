import type { ReactNode } from "react";
import { renameProjectAction, stopSharingAction } from "@/app/projects/[projectId]/settings/actions";
import { ProjectLimits } from "@/components/limits/project-limits";
import { ActionButton } from "@/components/ui/action-button";
import { ActionForm } from "@/components/ui/action-form";
import { TextField } from "@/components/ui/field";
import { Empty, Section } from "@/components/ui/section";
import { SubmitButton } from "@/components/ui/submit-button";
import type { ProjectView } from "@/lib/owner/projects/views/project";
import type { SetUpView } from "@/lib/owner/projects/views/set-up";
import type { InForce } from "@/lib/policy/in-force/in-force";
import { AppSettings } from "./app-settings";
import { CommandsForm } from "./commands-form";
import { Consent } from "./consent";
import { GateSettings } from "./gate-settings";
import { Hosts } from "./hosts";
import { RemoveProject } from "./project-not-ready";
import { Zones } from "./zones";

export function ProjectSettings({
  view,
  setUp,
  inForce,
}: {
  view: ProjectView;
  setUp: SetUpView;
  inForce: InForce;
}): ReactNode {
  const { project } = view;
  const projectId = project.id;
  return (
    <>
      <ActionForm action={renameProjectAction} fields={{ projectId }}>
        <div className="grid items-end gap-3 sm:grid-cols-[1fr_auto]">
          <TextField alone label="Name" name="name" defaultValue={project.name} />
          <SubmitButton className="h-10.5 justify-self-start">Save the name</SubmitButton>
        </div>
      </ActionForm>
      <ProjectLimits project={project} />
      <Zones project={project} lead={inForce.guardedFiles} />
      <Hosts project={project} inForce={inForce} />
      <Section
        id="commands"
        title="Commands (advanced)"
        lead="How we set up and check your app. Leave a box empty if your app has no such step."
      >
        <div className="card p-5 sm:p-6">
          <CommandsForm id={projectId} commands={project.commands} inForce={view.commands} />
        </div>
      </Section>
      <AppSettings project={project} />
      <Section
        title="Private files"
        lead="Files with keys or settings are kept from the builder, unless you share them. Most apps run without them."
      >
        {project.sharedFiles.length === 0 ? (
          <Empty>You have shared none. {inForce.sharing}</Empty>
        ) : (
          <ul className="card divide-y">
            {project.sharedFiles.map((file) => (
              <li key={file} className="flex items-center justify-between gap-4 px-5 py-3">
                <bdi>{file}</bdi>
                <ActionButton action={stopSharingAction} fields={{ projectId, file }}>
                  Stop sharing <span className="sr-only">{file}</span>
                </ActionButton>
              </li>
            ))}
          </ul>
        )}
      </Section>
      {(setUp.sandboxMissing || project.unconfinedConsent) && (
        <Section title="A safe space for the builder">
          <Consent project={project} />
        </Section>
      )}
      <GateSettings project={project} hasSemgrep={setUp.scanners.includes("semgrep")} />
      <Section title="Remove" lead="This takes the project out of Wheelhouse. Your app’s folder stays as it is.">
        <RemoveProject projectId={projectId} />
      </Section>
    </>
  );
}
