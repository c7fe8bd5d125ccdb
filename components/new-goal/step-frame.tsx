import clsx from "clsx";
import type { ReactNode } from "react";
import { PageHeader } from "@/components/ui/page-header";
import type { Project } from "@/lib/domain/projects/project";

const steps = ["Your goal", "Your list", "How we check", "Check and start"];

type Props = { project: Project; step: 1 | 2 | 3 | 4; title: string; lead: string; children: ReactNode };

export function StepFrame({ project, step, title, lead, children }: Props): ReactNode {
  return (
    <div className="mx-auto max-w-2xl space-y-8">
      <PageHeader
        trail={[
          { href: "/", label: "Home" },
          { href: `/projects/${project.id}`, label: project.name },
        ]}
        above={
          <ol aria-label="Steps of a new goal" className="mt-4 mb-8 grid grid-cols-4 gap-2 text-caption">
            {steps.map((label, index) => (
              <li
                key={label}
                aria-current={index + 1 === step ? "step" : undefined}
                className="text-soft aria-[current]:font-medium aria-[current]:text-ink"
              >
                <span className={clsx("mb-2 block h-1 rounded-full", index < step ? "bg-accent" : "bg-line")} />
                {label}
              </li>
            ))}
          </ol>
        }
        title={title}
        lead={lead}
      />
      {children}
    </div>
  );
}
