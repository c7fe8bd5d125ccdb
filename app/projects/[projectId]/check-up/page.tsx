import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { requireOwner } from "@/app/authenticate";
import { CheckUp } from "@/components/check-up/check-up";
import { Todos } from "@/components/check-up/todos";
import { ProjectFrame } from "@/components/project/project-frame";
import { ProjectNotReady } from "@/components/project/project-not-ready";
import { viewCheckUp } from "@/lib/owner/check-up/views/check-up";
import { viewTodos } from "@/lib/owner/check-up/views/todos";
import { viewProject } from "@/lib/owner/projects/views/project";

export const metadata: Metadata = { title: "Check-up" };

export default async function CheckUpPage({ params }: { params: Promise<{ projectId: string }> }): Promise<ReactNode> {
  await requireOwner();
  const { project } = (await viewProject((await params).projectId)) ?? notFound();
  const [view, todos] = await Promise.all([viewCheckUp(project), viewTodos(project.id)]);
  return (
    <ProjectFrame project={project}>
      <ProjectNotReady project={project} />
      {project.state === "ready" && <CheckUp projectId={project.id} view={view} />}
      <Todos projectId={project.id} todos={todos} />
    </ProjectFrame>
  );
}
