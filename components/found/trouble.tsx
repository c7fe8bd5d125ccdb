import type { ReactNode } from "react";
import { addHostAction } from "@/app/projects/[projectId]/settings/actions";
import { Consent } from "@/components/project/consent";
import { ActionButton } from "@/components/ui/action-button";
import { ButtonLink } from "@/components/ui/button";
import { Details } from "@/components/ui/fold";
import { Notice, ProblemNotice } from "@/components/ui/notice";
import type { Problem } from "@/lib/domain/problem";
import type { Obstacle } from "@/lib/domain/projects/first-page";
import type { Project } from "@/lib/domain/projects/project";
import type { FoundView } from "@/lib/owner/projects/views/found";
import { GiveSettings } from "./give-settings";
import { offersSetUp } from "./offers-set-up";
import { SetUpButton } from "./set-up-button";

type Props = { project: Project; found: FoundView; sandboxMissing: boolean };

/** Why the first page does not show, with the means to mend that. */
export function Trouble({ project, found, sandboxMissing }: Props): ReactNode {
  const { firstPage } = found.look;
  const trouble = firstPage?.trouble;
  // A set-up turn that fails may only repeat the first page's trouble.
  const problem = found.look.problem?.cause === trouble?.problem.cause ? null : found.look.problem;
  return (
    <>
      {problem && (
        <ProblemNotice problem={problem}>
          {offersSetUp(found).problem && <SetUpButton project={project} billing={found.billing} look="primary" />}
          <Remedy projectId={project.id} problem={problem} />
        </ProblemNotice>
      )}
      {problem?.remedy === "computer" && sandboxMissing && <Consent project={project} />}
      {trouble && (
        <Notice tone="bad" title={trouble.problem.cause}>
          <NextAction project={project} found={found} {...trouble} />
          <Details text={trouble.problem.details} />
        </Notice>
      )}
    </>
  );
}

function NextAction(props: Omit<Props, "sandboxMissing"> & { obstacle: Obstacle; problem: Problem }): ReactNode {
  const { project, found, obstacle, problem } = props;
  const projectId = project.id;
  if (found.missing) return <GiveSettings missing={found.missing} projectId={projectId} />;
  if (obstacle.kind === "host" && !project.allowedHosts.includes(obstacle.host))
    return (
      <>
        <p>Allow it if you trust it. The builder can then reach it too, and what a copy sends there is real.</p>
        <ActionButton action={addHostAction} fields={{ projectId, entry: obstacle.host }} look="primary">
          Allow {obstacle.host}
        </ActionButton>
      </>
    );
  const maySetUpHelp = offersSetUp(found).trouble;
  return (
    <>
      <p>
        {problem.next} {maySetUpHelp && "The builder may be able to get it started for you."}
      </p>
      <div className="flex flex-wrap items-start gap-3 empty:hidden">
        {maySetUpHelp && <SetUpButton project={project} billing={found.billing} look="primary" />}
        {!problem.remedy && obstacle.kind !== "outside" ? (
          <ButtonLink href={`/projects/${projectId}/goals/new`}>Write a goal to fix it</ButtonLink>
        ) : (
          <Remedy projectId={projectId} problem={problem} />
        )}
      </div>
    </>
  );
}

function Remedy({ projectId, problem: { remedy } }: { projectId: string; problem: Problem }): ReactNode {
  const places: Partial<Record<NonNullable<Problem["remedy"]>, { href: string; label: string }>> = {
    computer: { href: "/settings#computer", label: "See what this computer needs" },
    "project-settings": { href: `/projects/${projectId}/settings#commands`, label: "Open project settings" },
    "builder-settings": { href: "/settings", label: "Check the builder" },
    rules: { href: `/projects/${projectId}/rules`, label: "See the rules" },
  };
  const place = remedy && places[remedy];
  return place && <ButtonLink href={place.href}>{place.label}</ButtonLink>;
}
