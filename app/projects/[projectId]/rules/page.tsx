import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { requireOwner } from "@/app/authenticate";
import { ProjectFrame } from "@/components/project/project-frame";
import { Rules } from "@/components/rules/rules";
import { Link } from "@/components/ui/link";
import { viewProject } from "@/lib/owner/projects/views/project";
import { rulesView } from "@/lib/owner/rules/views/rules-view";

export const metadata: Metadata = { title: "Project rules" };

export default async function ProjectRulesPage({
  params,
}: {
  params: Promise<{ projectId: string }>;
}): Promise<ReactNode> {
  await requireOwner();
  const { project } = (await viewProject((await params).projectId)) ?? notFound();
  return (
    <ProjectFrame project={project}>
      <p className="text-soft">
        What may be done without you in this project. A rule that you set here comes before your{" "}
        <Link href="/rules" className="link">
          rules for all projects
        </Link>
        . No rule skips a check.
      </p>
      <Rules view={(await rulesView(project.id)) ?? notFound()} projectId={project.id} />
    </ProjectFrame>
  );
}
