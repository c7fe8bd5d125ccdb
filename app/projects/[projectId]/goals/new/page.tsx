import type { Metadata } from "next";
import { notFound, redirect } from "next/navigation";
import type { ReactNode } from "react";
import { requireOwner } from "@/app/authenticate";
import { idSchema } from "@/app/forms";
import { GoalStep } from "@/components/new-goal/goal-step";
import { newDraftId } from "@/lib/owner/goals/draft/create-draft";
import { viewDraft } from "@/lib/owner/goals/views/draft";
import { viewProject } from "@/lib/owner/projects/views/project";
import { createDraftAction } from "./actions";

export const metadata: Metadata = { title: "New goal" };

type Props = { params: Promise<{ projectId: string }>; searchParams: Promise<{ draft?: string }> };

/** The address names the draft before it exists, so that Back leads to that draft and not to a second one. */
export default async function NewGoalPage({ params, searchParams }: Props): Promise<ReactNode> {
  await requireOwner();
  const { project } = (await viewProject((await params).projectId)) ?? notFound();
  const draft =
    idSchema.safeParse((await searchParams).draft).data ??
    redirect(`/projects/${project.id}/goals/new?draft=${newDraftId()}`);
  if (await viewDraft(draft)) redirect(`/goals/${draft}/draft/goal`);
  return <GoalStep project={project} action={createDraftAction} fields={{ projectId: project.id, draft }} />;
}
