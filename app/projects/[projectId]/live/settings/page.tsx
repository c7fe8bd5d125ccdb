import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { requireOwner } from "@/app/authenticate";
import { LiveSettings } from "@/components/live/settings/live-settings";
import { viewLiveSettings } from "@/lib/owner/live/views/live-settings";
import { viewProject } from "@/lib/owner/projects/views/project";

export const metadata: Metadata = { title: "Live site settings" };

export default async function LiveSettingsPage({
  params,
}: {
  params: Promise<{ projectId: string }>;
}): Promise<ReactNode> {
  await requireOwner();
  const { project } = (await viewProject((await params).projectId)) ?? notFound();
  return <LiveSettings project={project} view={await viewLiveSettings(project)} />;
}
