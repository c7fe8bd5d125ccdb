import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { requireOwner } from "@/app/authenticate";
import { DecisionPage } from "@/components/decision/decision-page";
import { viewDecision } from "@/lib/owner/goals/views/decision";

export const metadata: Metadata = { title: "Decision" };

export default async function Page({ params }: { params: Promise<{ proposalId: string }> }): Promise<ReactNode> {
  await requireOwner();
  return <DecisionPage view={(await viewDecision((await params).proposalId)) ?? notFound()} />;
}
