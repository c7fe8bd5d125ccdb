import type { ReactNode } from "react";
import { relocateProjectAction } from "@/app/projects/[projectId]/actions";
import { FolderPicker } from "@/components/new-project/folder-picker";
import { ActionForm } from "@/components/ui/action-form";
import { Notice } from "@/components/ui/notice";
import { SubmitButton } from "@/components/ui/submit-button";
import type { Project } from "@/lib/domain/projects/project";

export function LostFolder({ project }: { project: Project }): ReactNode {
  return (
    <section aria-label="Where is your app now?" className="card space-y-5 p-4 sm:p-5">
      <Notice tone="attention" title="We cannot find your app’s folder.">
        <p>
          It was at <bdi>{project.folder}</bdi>. If you moved it or gave it a new name, show us where it is now. Your
          goals, promises and rules are kept.
        </p>
      </Notice>
      <ActionForm action={relocateProjectAction} fields={{ projectId: project.id }}>
        <FolderPicker />
        <SubmitButton look="primary" className="mt-4">
          Use this folder
        </SubmitButton>
      </ActionForm>
    </section>
  );
}
