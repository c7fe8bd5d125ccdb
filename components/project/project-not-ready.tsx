import { RotateCw } from "lucide-react";
import type { ReactNode } from "react";
import { removeProjectAction, retryProjectAction } from "@/app/projects/[projectId]/actions";
import { ActionButton } from "@/components/ui/action-button";
import { ConfirmButton } from "@/components/ui/confirm-button";
import { Notice, ProblemNotice } from "@/components/ui/notice";
import type { Project } from "@/lib/domain/projects/project";
import { isLost } from "@/lib/owner/projects/new/recognise-folder";
import { LostFolder } from "./lost-folder";

export function ProjectNotReady({ project }: { project: Project }): ReactNode {
  if (project.state !== "preparing" && isLost(project)) return <LostFolder project={project} />;
  if (project.state === "ready") return null;
  return (
    <div role="status">
      {project.state === "failed" && project.problem ? (
        <ProblemNotice problem={project.problem}>
          <ActionButton
            action={retryProjectAction}
            fields={{ projectId: project.id }}
            look="primary"
            icon={<RotateCw />}
          >
            Try again
          </ActionButton>
          <RemoveProject projectId={project.id} />
        </ProblemNotice>
      ) : (
        <Notice tone="working" title="We are getting your project ready.">
          <p>{project.source.kind === "git" && "A big one takes a while to download. "}This page updates by itself.</p>
        </Notice>
      )}
    </div>
  );
}

export function RemoveProject({ projectId }: { projectId: string }): ReactNode {
  return (
    <ConfirmButton
      action={removeProjectAction}
      fields={{ projectId }}
      question="Remove this project?"
      consequence="Wheelhouse will forget its goals and reports for good. Your app’s folder stays just as it is."
      confirmLabel="Remove it"
    >
      Remove this project
    </ConfirmButton>
  );
}
