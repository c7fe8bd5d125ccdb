import { ArrowLeft } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { PageHeader } from "@/components/ui/page-header";
import { type Goal, isClosed } from "@/lib/domain/goals/goal";
import { workToTry } from "@/lib/domain/projects/preview";
import type { Project } from "@/lib/domain/projects/project";
import { goalTitle } from "@/lib/owner/rows";
import type { TryView } from "@/lib/owner/try/view";
import { TryIt } from "./try-it";

export function TryWork({ goal, project, view }: { goal: Goal; project: Project; view: TryView }): ReactNode {
  const address = `/goals/${goal.id}`;
  const isDone = goal.state === "done";
  const canTry = workToTry(goal) !== null;
  return (
    <div className="mx-auto max-w-3xl">
      <PageHeader
        trail={[
          { href: "/", label: "Home" },
          { href: `/projects/${project.id}`, label: project.name },
          { href: address, label: goalTitle(goal.text) },
        ]}
        title="Try this work"
        lead={canTry && !isDone && "The goal is not finished. You will see only the steps that are done so far."}
        aside={
          <ButtonLink href={address}>
            <ArrowLeft /> Back to the goal
          </ButtonLink>
        }
      />
      <div className="mt-8 space-y-10">
        {canTry ? (
          <TryIt view={view} project={project} takesChanges={isDone} />
        ) : (
          <Notice
            tone="neutral"
            title={isClosed(goal) ? "This goal is closed, so its copy is gone." : "There is no new work to try yet."}
          >
            <p>You can try your app as it is now.</p>
            <ButtonLink href={`/projects/${project.id}/try`}>Try my app</ButtonLink>
          </Notice>
        )}
      </div>
    </div>
  );
}
