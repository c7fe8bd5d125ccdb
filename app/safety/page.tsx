import type { Metadata } from "next";
import type { ReactNode } from "react";
import { requireOwner } from "@/app/authenticate";
import { Safety } from "@/components/safety/safety";
import { PageHeader } from "@/components/ui/page-header";
import { viewSafety } from "@/lib/owner/rules/views/safety";

export const metadata: Metadata = { title: "Safety" };

export default async function SafetyPage(): Promise<ReactNode> {
  await requireOwner();
  return (
    <div className="mx-auto max-w-3xl space-y-10">
      <PageHeader
        trail={[{ href: "/settings", label: "Settings" }]}
        title="Safety"
        lead="The ways that work by an AI goes wrong, and what guards you from each."
      />
      <Safety view={await viewSafety(null)}>
        This is what this computer can do, under your rules for all projects. Each project has its own Safety tab.
      </Safety>
    </div>
  );
}
