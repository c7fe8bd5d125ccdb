import { Plus, Settings2 } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink, buttonClasses } from "@/components/ui/button";
import { NavLink } from "@/components/ui/nav-link";
import { PageHeader } from "@/components/ui/page-header";
import { Tabs } from "@/components/ui/tabs";
import type { Project } from "@/lib/domain/projects/project";

export function ProjectFrame({ project, children }: { project: Project; children: ReactNode }): ReactNode {
  const address = `/projects/${project.id}`;
  return (
    <div className="mx-auto max-w-3xl">
      <PageHeader
        trail={[{ href: "/", label: "Home" }]}
        title={project.name}
        aside={
          <div className="flex flex-wrap gap-2">
            <NavLink
              href={`${address}/settings`}
              className={buttonClasses("secondary", "aria-[current]:border-accent aria-[current]:text-accent")}
            >
              <Settings2 /> Project settings
            </NavLink>
            {project.state === "ready" && (
              <ButtonLink href={`${address}/goals/new`} look="primary">
                <Plus /> New goal
              </ButtonLink>
            )}
          </div>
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
        ]}
      />
      <div className="mt-8 space-y-10">{children}</div>
    </div>
  );
}
