import type { Metadata } from "next";
import type { ReactNode } from "react";
import { requireOwner } from "@/app/authenticate";
import { GoalFrame } from "@/components/goal/goal-frame";
import { Progress } from "@/components/goal/progress";
import { viewTimeline } from "@/lib/owner/goals/views/goal";
import { findUnsavedChanges } from "@/lib/owner/projects/save-my-changes";
import { viewGoalsMissingSettings } from "@/lib/owner/projects/views/found";
import { viewSetUp } from "@/lib/owner/projects/views/set-up";
import { type GoalPageProps, loadGoal } from "./load";

export const metadata: Metadata = { title: "Goal" };

export default async function GoalPage(props: GoalPageProps): Promise<ReactNode> {
  await requireOwner();
  const view = await loadGoal(props);
  const [timeline, setUp] = await Promise.all([viewTimeline(view.goal.id), viewSetUp()]);
  const unsaved = view.goal.problem?.remedy === "save-changes" ? await findUnsavedChanges(view.project) : null;
  const missing = await viewGoalsMissingSettings(view.goal, view.project);
  return (
    <GoalFrame view={view}>
      <Progress view={view} timeline={timeline} setUp={setUp} unsaved={unsaved} missing={missing} />
    </GoalFrame>
  );
}
