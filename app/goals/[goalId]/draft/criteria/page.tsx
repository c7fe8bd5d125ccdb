import type { Metadata } from "next";
import type { ReactNode } from "react";
import { requireOwner } from "@/app/authenticate";
import { type GoalPageProps, loadDraft } from "@/app/goals/[goalId]/load";
import { CriteriaStep } from "@/components/new-goal/criteria-step";

export const metadata: Metadata = { title: "What must be true" };

export default async function CriteriaPage(props: GoalPageProps): Promise<ReactNode> {
  await requireOwner();
  return <CriteriaStep view={await loadDraft(props)} />;
}
