import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { requireOwner } from "@/app/authenticate";
import { ProjectFrame } from "@/components/project/project-frame";
import { ProjectSettings } from "@/components/project/project-settings";
import { viewProject } from "@/lib/owner/projects/views/project";
import { viewSetUp } from "@/lib/owner/projects/views/set-up";
import { viewInForce } from "@/lib/owner/rules/views/in-force";

export const metadata: Metadata = { title: "Project settings" };

export default async function ProjectSettingsPage({
  params,
}: {
  params: Promise<{ projectId: string }>;
}): Promise<ReactNode> {
  await requireOwner();
  const view = (await viewProject((await params).projectId)) ?? notFound();
  return (
    <ProjectFrame project={view.project}>
      <ProjectSettings view={view} setUp={await viewSetUp()} inForce={await viewInForce(view.project.id)} />
    </ProjectFrame>
  );
}
