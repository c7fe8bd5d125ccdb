import type { ReactNode } from "react";
import { askForSetUpAction } from "@/app/projects/[projectId]/look-actions";
import { ButtonLink, type ButtonLook } from "@/components/ui/button";
import { ConfirmButton } from "@/components/ui/confirm-button";
import type { Project } from "@/lib/domain/projects/project";

type Props = { project: Project; billing: string | null; look?: ButtonLook };

export function SetUpButton({ project, billing, look }: Props): ReactNode {
  if (!billing) return <ButtonLink href="/settings">Connect a builder first</ButtonLink>;
  return (
    <ConfirmButton
      action={askForSetUpAction}
      fields={{ projectId: project.id }}
      look={look}
      question="Have the builder set your app up?"
      consequence={`It works out how to start your app, and makes up sample data and accounts. None of your files change. This costs money. ${billing}`}
      confirmLabel="Set it up"
      confirmLook="primary"
      cancelLabel="Not now"
    >
      {project.setUp ? "Set it up again" : "Have the builder set it up"}
    </ConfirmButton>
  );
}
