import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { PageHeader } from "@/components/ui/page-header";
import { Tabs } from "@/components/ui/tabs";
import type { Project } from "@/lib/model/project";

export function ProjectFrame({ project, children }: { project: Project; children: ReactNode }): ReactNode {
  const address = `/projects/${project.id}`;
  return (
    <div className="mx-auto max-w-3xl">
      <PageHeader
        trail={[{ href: "/", label: "Home" }]}
        title={project.name}
        aside={
          project.state === "ready" && (
            <ButtonLink href={`${address}/goals/new`} look="primary">
              <Plus /> New goal
            </ButtonLink>
          )
        }
      />
      <Tabs
        label="Project"
        tabs={[
          { href: address, label: "Overview" },
          { href: `${address}/try`, label: "Try it" },
          { href: `${address}/live`, label: "Live site" },
          { href: `${address}/history`, label: "History" },
          { href: `${address}/reports`, label: "Reports" },
          { href: `${address}/lessons`, label: "Lessons" },
          { href: `${address}/check-up`, label: "Check-up" },
          { href: `${address}/safety`, label: "Safety" },
          { href: `${address}/rules`, label: "Rules" },
          { href: `${address}/activity`, label: "Activity" },
          { href: `${address}/settings`, label: "Project settings" },
        ]}
      />
      <div className="mt-8 space-y-10">{children}</div>
    </div>
  );
}
