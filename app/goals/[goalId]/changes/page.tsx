import type { Metadata } from "next";
import type { ReactNode } from "react";
import { requireOwner } from "@/app/authenticate";
import { type GoalPageProps, loadGoal } from "@/app/goals/[goalId]/load";
import { AskForChanges } from "@/components/report/ask-for-changes";

export const metadata: Metadata = { title: "Ask for changes" };

export default async function ChangesPage(props: GoalPageProps): Promise<ReactNode> {
  await requireOwner();
  return <AskForChanges view={await loadGoal(props)} />;
}
