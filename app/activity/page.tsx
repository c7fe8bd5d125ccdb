import type { Metadata } from "next";
import type { ReactNode } from "react";
import { requireOwner } from "@/app/authenticate";
import { Activity } from "@/components/activity/activity";
import { PageHeader } from "@/components/ui/page-header";
import { activityFilterSchema, activityView } from "@/lib/owner/activity/activity-view";

export const metadata: Metadata = { title: "Activity" };

export default async function ActivityPage({ searchParams }: { searchParams: Promise<object> }): Promise<ReactNode> {
  await requireOwner();
  const filter = activityFilterSchema.parse({ ...(await searchParams) });
  return (
    <div className="mx-auto max-w-3xl space-y-8">
      <PageHeader title="Activity" lead="Who did what, in all your projects. The newest is first." />
      <Activity view={await activityView(filter)} filter={filter} />
    </div>
  );
}
