import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { requireOwner } from "@/app/authenticate";
import { ProjectFrame } from "@/components/project/project-frame";
import { ProjectNotReady } from "@/components/project/project-not-ready";
import { Safety } from "@/components/safety/safety";
import { viewProject } from "@/lib/owner/projects/views/project";
import { viewSafety } from "@/lib/owner/rules/views/safety";

export const metadata: Metadata = { title: "Project safety" };

type Props = { params: Promise<{ projectId: string }> };

export default async function ProjectSafetyPage({ params }: Props): Promise<ReactNode> {
  await requireOwner();
  const { project } = (await viewProject((await params).projectId)) ?? notFound();
  return (
    <ProjectFrame project={project}>
      <ProjectNotReady project={project} />
      {project.state === "ready" && (
        <Safety view={await viewSafety(project)}>
          These are the ways that work by an AI goes wrong. We show what can really run for this app, on this computer
          and under your rules.
        </Safety>
      )}
    </ProjectFrame>
  );
}
