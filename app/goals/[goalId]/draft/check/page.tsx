import type { Metadata } from "next";
import type { ReactNode } from "react";
import { requireOwner } from "@/app/authenticate";
import { type GoalPageProps, loadDraft } from "@/app/goals/[goalId]/load";
import { CheckStep } from "@/components/new-goal/check-step";
import { findUnsavedChanges } from "@/lib/owner/projects/save-my-changes";

export const metadata: Metadata = { title: "Check and start" };

export default async function CheckPage(props: GoalPageProps): Promise<ReactNode> {
  await requireOwner();
  const view = await loadDraft(props);
  return <CheckStep view={view} unsaved={await findUnsavedChanges(view.project)} />;
}
