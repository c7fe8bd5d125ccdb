import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { requireOwner } from "@/app/authenticate";
import { Rules } from "@/components/rules/rules";
import { PageHeader } from "@/components/ui/page-header";
import { rulesView } from "@/lib/owner/rules/views/rules-view";

export const metadata: Metadata = { title: "Rules" };

export default async function RulesPage(): Promise<ReactNode> {
  await requireOwner();
  return (
    <div className="mx-auto max-w-3xl space-y-10">
      <PageHeader
        title="Rules"
        lead="What may be done without you, in all your projects. A project’s own rules come first, and its dial can ask you more. No rule skips a check."
      />
      <Rules view={(await rulesView(null)) ?? notFound()} />
    </div>
  );
}
