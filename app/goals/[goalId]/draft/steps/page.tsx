import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { requireOwner } from "@/app/authenticate";
import { type GoalPageProps, loadDraft } from "@/app/goals/[goalId]/load";
import { CheckingStep } from "@/components/new-goal/checking-step";

export const metadata: Metadata = { title: "How we will check" };

export default async function StepsPage(props: GoalPageProps): Promise<ReactNode> {
  await requireOwner();
  const view = await loadDraft(props);
  if (view.goal.criteria.length === 0) redirect(`/goals/${view.goal.id}/draft/criteria`);
  return <CheckingStep view={view} />;
}
