import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { requireOwner } from "@/app/authenticate";
import { ProjectFrame } from "@/components/project/project-frame";
import { ProjectOverview } from "@/components/project/project-overview";
import { glanceAtCheckUp } from "@/lib/owner/check-up/views/check-up";
import { viewFound } from "@/lib/owner/projects/views/found";
import { viewProject } from "@/lib/owner/projects/views/project";
import { viewPromises } from "@/lib/owner/projects/views/promises";
import { viewSetUp } from "@/lib/owner/projects/views/set-up";
import { viewInForce } from "@/lib/owner/rules/views/in-force";

export const metadata: Metadata = { title: "Project" };

export default async function ProjectPage({ params }: { params: Promise<{ projectId: string }> }): Promise<ReactNode> {
  await requireOwner();
  const view = (await viewProject((await params).projectId)) ?? notFound();
  const { sandboxMissing } = await viewSetUp();
  return (
    <ProjectFrame project={view.project}>
      <ProjectOverview
        view={view}
        found={await viewFound(view.project)}
        promises={await viewPromises(view.project.id)}
        sandboxMissing={sandboxMissing}
        checkUp={await glanceAtCheckUp(view.project.id)}
        inForce={await viewInForce(view.project.id)}
      />
    </ProjectFrame>
  );
}
