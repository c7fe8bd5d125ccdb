import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { requireOwner } from "@/app/authenticate";
import { History } from "@/components/history/history";
import { ProjectFrame } from "@/components/project/project-frame";
import { ProjectNotReady } from "@/components/project/project-not-ready";
import { viewHistory } from "@/lib/owner/views/history";
import { viewProject } from "@/lib/owner/views/project";

export const metadata: Metadata = { title: "History" };

export default async function HistoryPage({ params }: { params: Promise<{ projectId: string }> }): Promise<ReactNode> {
  await requireOwner();
  const { project } = (await viewProject((await params).projectId)) ?? notFound();
  return (
    <ProjectFrame project={project}>
      <ProjectNotReady project={project} />
      {project.state === "ready" && <History view={await viewHistory(project)} folder={project.folder} />}
    </ProjectFrame>
  );
}
