import type { Metadata } from "next";
import type { ReactNode } from "react";
import { requireOwner } from "@/app/authenticate";
import { type GoalPageProps, loadGoal } from "@/app/goals/[goalId]/load";
import { GoalFrame } from "@/components/goal/goal-frame";
import { Report } from "@/components/report/report";
import { viewHandOver } from "@/lib/owner/goals/views/hand-over";

export const metadata: Metadata = { title: "Report" };

export default async function ReportPage(props: GoalPageProps): Promise<ReactNode> {
  await requireOwner();
  const view = await loadGoal(props);
  return (
    <GoalFrame view={view}>
      <Report view={view} handOver={await viewHandOver(view)} />
    </GoalFrame>
  );
}
