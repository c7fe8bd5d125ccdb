import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { requireOwner } from "@/app/authenticate";
import { Publish } from "@/components/live/publish";
import { findUnsavedChanges } from "@/lib/owner/save-my-changes";
import { viewInForce } from "@/lib/owner/views/in-force";
import { viewPublish } from "@/lib/owner/views/live";
import { viewProject } from "@/lib/owner/views/project";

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
