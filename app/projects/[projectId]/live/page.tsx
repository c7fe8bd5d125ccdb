import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { requireOwner } from "@/app/authenticate";
import { LiveSite } from "@/components/live/live-site";
import { ProjectFrame } from "@/components/project/project-frame";
import { ProjectNotReady } from "@/components/project/project-not-ready";
import { Barred } from "@/components/rules/in-force";
import { viewLive } from "@/lib/owner/live/views/live";
import { viewProject } from "@/lib/owner/projects/views/project";
import { viewInForce } from "@/lib/owner/rules/views/in-force";

export const metadata: Metadata = { title: "Live site" };

export default async function LivePage({ params }: { params: Promise<{ projectId: string }> }): Promise<ReactNode> {
  await requireOwner();
  const { project } = (await viewProject((await params).projectId)) ?? notFound();
  return (
    <ProjectFrame project={project}>
      <ProjectNotReady project={project} />
      <Barred
        projectId={project.id}
        title="Your rules hold part of this back."
        rules={(await viewInForce(project.id)).releaseBars}
      />
      {project.state === "ready" && <LiveSite project={project} view={await viewLive(project)} />}
    </ProjectFrame>
  );
}
