import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { z } from "zod";
import { requireOwner } from "@/app/authenticate";
import { History } from "@/components/history/history";
import { ProjectFrame } from "@/components/project/project-frame";
import { ProjectNotReady } from "@/components/project/project-not-ready";
import { viewHistory } from "@/lib/owner/projects/views/history";
import { viewProject } from "@/lib/owner/projects/views/project";

export const metadata: Metadata = { title: "History" };

type Props = { params: Promise<{ projectId: string }>; searchParams: Promise<{ versions?: string }> };

const versionsSchema = z.coerce.number().int().min(1).max(1_000_000);

export default async function HistoryPage({ params, searchParams }: Props): Promise<ReactNode> {
  await requireOwner();
  const { project } = (await viewProject((await params).projectId)) ?? notFound();
  const versions = versionsSchema.safeParse((await searchParams).versions).data;
  return (
    <ProjectFrame project={project}>
      <ProjectNotReady project={project} />
      {project.state === "ready" && <History view={await viewHistory(project, versions)} folder={project.folder} />}
    </ProjectFrame>
  );
}
