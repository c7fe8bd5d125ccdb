import type { Metadata } from "next";
import type { ReactNode } from "react";
import { requireOwner } from "@/app/authenticate";
import { saveGoalTextAction } from "@/app/goals/[goalId]/draft/actions";
import { type GoalPageProps, loadDraft } from "@/app/goals/[goalId]/load";
import { GoalStep } from "@/components/new-goal/goal-step";

export const metadata: Metadata = { title: "Your goal" };

export default async function DraftGoalPage(props: GoalPageProps): Promise<ReactNode> {
  await requireOwner();
  const { goal, project } = await loadDraft(props);
  return <GoalStep project={project} action={saveGoalTextAction} fields={{ goalId: goal.id }} text={goal.text} />;
}
