import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { requireOwner } from "@/app/authenticate";
import { ProjectFrame } from "@/components/project/project-frame";
import { Weeks } from "@/components/weeks/weeks";
import { viewProject } from "@/lib/owner/projects/views/project";
import { viewWeeks } from "@/lib/owner/projects/views/weeks";

export const metadata: Metadata = { title: "Reports" };

export default async function ReportsPage({ params }: { params: Promise<{ projectId: string }> }): Promise<ReactNode> {
  await requireOwner();
  const { project } = (await viewProject((await params).projectId)) ?? notFound();
  return (
    <ProjectFrame project={project}>
      <Weeks projectId={project.id} view={await viewWeeks(project.id)} />
    </ProjectFrame>
  );
}
