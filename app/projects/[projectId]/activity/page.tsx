import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { requireOwner } from "@/app/authenticate";
import { Activity } from "@/components/activity/activity";
import { ProjectFrame } from "@/components/project/project-frame";
import { activityFilterSchema, activityView } from "@/lib/owner/activity/activity-view";
import { viewProject } from "@/lib/owner/projects/views/project";

export const metadata: Metadata = { title: "Project activity" };

type Props = { params: Promise<{ projectId: string }>; searchParams: Promise<object> };

export default async function ProjectActivityPage({ params, searchParams }: Props): Promise<ReactNode> {
  await requireOwner();
  const { project } = (await viewProject((await params).projectId)) ?? notFound();
  const filter = activityFilterSchema.parse({ ...(await searchParams), project: project.id });
  return (
    <ProjectFrame project={project}>
      <Activity view={await activityView(filter)} filter={filter} withinProject />
    </ProjectFrame>
  );
}
