import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { requireOwner } from "@/app/authenticate";
import { GoalStep } from "@/components/new-goal/goal-step";
import { viewProject } from "@/lib/owner/views/project";
import { createDraftAction } from "./actions";

export const metadata: Metadata = { title: "New goal" };

export default async function NewGoalPage({ params }: { params: Promise<{ projectId: string }> }): Promise<ReactNode> {
  await requireOwner();
  const { project } = (await viewProject((await params).projectId)) ?? notFound();
  return <GoalStep project={project} action={createDraftAction} fields={{ projectId: project.id }} />;
}
