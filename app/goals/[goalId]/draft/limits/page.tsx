import type { Metadata } from "next";
import type { ReactNode } from "react";
import { requireOwner } from "@/app/authenticate";
import { type GoalPageProps, loadDraft } from "@/app/goals/[goalId]/load";
import { LimitsStep } from "@/components/new-goal/limits-step";

export const metadata: Metadata = { title: "How the work runs" };

export default async function LimitsPage(props: GoalPageProps): Promise<ReactNode> {
  await requireOwner();
  return <LimitsStep view={await loadDraft(props)} />;
}
