import type { Metadata } from "next";
import type { ReactNode } from "react";
import { requireOwner } from "@/app/authenticate";
import { type GoalPageProps, loadGoal } from "@/app/goals/[goalId]/load";
import { AskForChanges } from "@/components/report/ask-for-changes";
import { viewPointable } from "@/lib/owner/goals/views/pointable";

export const metadata: Metadata = { title: "Ask for changes" };

type Props = GoalPageProps & { searchParams: Promise<{ picture?: string }> };

export default async function ChangesPage(props: Props): Promise<ReactNode> {
  await requireOwner();
  const view = await loadGoal(props);
  const { picture } = await props.searchParams;
  return <AskForChanges view={view} pictures={await viewPointable(view.goal)} chosen={picture} />;
}
