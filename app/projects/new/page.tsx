import type { Metadata } from "next";
import type { ReactNode } from "react";
import { requireOwner } from "@/app/authenticate";
import { NewProjectForm } from "@/components/new-project/new-project-form";
import { PageHeader } from "@/components/ui/page-header";

export const metadata: Metadata = { title: "New project" };

export default async function NewProjectPage(): Promise<ReactNode> {
  await requireOwner();
  return (
    <div className="mx-auto max-w-2xl space-y-8">
      <PageHeader trail={[{ href: "/", label: "Home" }]} title="New project" lead="A project is one app or website." />
      <NewProjectForm />
    </div>
  );
}
