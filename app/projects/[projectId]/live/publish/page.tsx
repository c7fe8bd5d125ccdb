import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { requireOwner } from "@/app/authenticate";
import { Publish } from "@/components/live/publish";
import { viewPublish } from "@/lib/owner/live/views/live";
import { findUnsavedChanges } from "@/lib/owner/projects/save-my-changes";
import { viewProject } from "@/lib/owner/projects/views/project";
import { viewInForce } from "@/lib/owner/rules/views/in-force";

export const metadata: Metadata = { title: "Publish" };

export default async function PublishPage({ params }: { params: Promise<{ projectId: string }> }): Promise<ReactNode> {
  await requireOwner();
  const { project } = (await viewProject((await params).projectId)) ?? notFound();
  return (
    <Publish
      project={project}
      view={await viewPublish(project)}
      unsaved={await findUnsavedChanges(project)}
      bars={(await viewInForce(project.id)).releaseBars}
    />
  );
}
