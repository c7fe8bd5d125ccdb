import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { requireOwner } from "@/app/authenticate";
import { ProjectFrame } from "@/components/project/project-frame";
import { ProjectNotReady } from "@/components/project/project-not-ready";
import { TryIt } from "@/components/try/try-it";
import { viewProject } from "@/lib/owner/projects/views/project";
import { viewTry } from "@/lib/owner/try/view";

export const metadata: Metadata = { title: "Try it" };

export default async function TryAppPage({ params }: { params: Promise<{ projectId: string }> }): Promise<ReactNode> {
  await requireOwner();
  const { project } = (await viewProject((await params).projectId)) ?? notFound();
  return (
    <ProjectFrame project={project}>
      <ProjectNotReady project={project} />
      {project.state === "ready" && (
        <TryIt view={await viewTry({ projectId: project.id, goalId: null })} project={project} takesChanges />
      )}
    </ProjectFrame>
  );
}
