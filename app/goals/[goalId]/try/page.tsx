import type { Metadata } from "next";
import type { ReactNode } from "react";
import { requireOwner } from "@/app/authenticate";
import { type GoalPageProps, loadGoal } from "@/app/goals/[goalId]/load";
import { TryWork } from "@/components/try/try-work";
import { viewTry } from "@/lib/owner/try/view";

export const metadata: Metadata = { title: "Try it" };

export default async function TryWorkPage(props: GoalPageProps): Promise<ReactNode> {
  await requireOwner();
  const { goal, project } = await loadGoal(props);
  return <TryWork goal={goal} project={project} view={await viewTry({ projectId: project.id, goalId: goal.id })} />;
}
