import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { requireOwner } from "@/app/authenticate";
import { Lessons } from "@/components/lessons/lessons";
import { ProjectFrame } from "@/components/project/project-frame";
import { viewLessons } from "@/lib/owner/projects/views/lessons";
import { viewProject } from "@/lib/owner/projects/views/project";
import { viewInForce } from "@/lib/owner/rules/views/in-force";

export const metadata: Metadata = { title: "Lessons" };

export default async function LessonsPage({ params }: { params: Promise<{ projectId: string }> }): Promise<ReactNode> {
  await requireOwner();
  const { project } = (await viewProject((await params).projectId)) ?? notFound();
  return (
    <ProjectFrame project={project}>
      <Lessons
        projectId={project.id}
        lessons={await viewLessons(project.id)}
        lead={(await viewInForce(project.id)).lessons}
      />
    </ProjectFrame>
  );
}
