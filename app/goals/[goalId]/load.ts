import { notFound, redirect } from "next/navigation";
import { type DraftView, viewDraft } from "@/lib/owner/goals/views/draft";
import { type GoalView, viewGoal } from "@/lib/owner/goals/views/goal";

export type GoalPageProps = { params: Promise<{ goalId: string }> };

/** An old link to a draft leads to the goal that it became. */
export async function loadDraft({ params }: GoalPageProps): Promise<DraftView> {
  const view = (await viewDraft((await params).goalId)) ?? notFound();
  return view.goal.state === "draft" ? view : redirect(`/goals/${view.goal.id}`);
}

export async function loadGoal({ params }: GoalPageProps): Promise<GoalView> {
  const view = (await viewGoal((await params).goalId)) ?? notFound();
  return view.goal.state === "draft" ? redirect(`/goals/${view.goal.id}/draft/criteria`) : view;
}
