import type { ReactNode } from "react";
import { CheckUpOffer } from "@/components/check-up/check-up-offer";
import { WhatWeFound } from "@/components/found/what-we-found";
import { UnreadableRecords } from "@/components/shell/unreadable-records";
import { Link } from "@/components/ui/link";
import { LinkRows } from "@/components/ui/link-rows";
import { Empty, Section } from "@/components/ui/section";
import type { CheckUpGlance } from "@/lib/owner/check-up/views/check-up";
import type { FoundView } from "@/lib/owner/projects/views/found";
import type { ProjectView } from "@/lib/owner/projects/views/project";
import type { PromisesView } from "@/lib/owner/projects/views/promises";
import type { InForce } from "@/lib/policy/in-force/in-force";
import { AddsUnasked } from "./adds-unasked";
import { DialControl } from "./dial-control";
import { ProjectNotReady } from "./project-not-ready";
import { Promises } from "./promises";

type Props = {
  view: ProjectView;
  found: FoundView;
  promises: PromisesView;
  sandboxMissing: boolean;
  inForce: InForce;
  checkUp: CheckUpGlance;
};

export function ProjectOverview({ view, found, promises, sandboxMissing, inForce, checkUp }: Props): ReactNode {
  const { project, open, finished } = view;
  return (
    <>
      <ProjectNotReady project={project} />
      <UnreadableRecords projectId={project.id} />
      {(project.state === "ready" || open.length > 0) && (
        <Section title="Goals">
          {open.length > 0 ? (
            <LinkRows rows={open} />
          ) : (
            <Empty>
              {finished.length > 0 ? "Nothing is under way." : "A goal is one change that you want, in your own words."}{" "}
              <Link href={`/projects/${project.id}/goals/new`} className="link">
                {finished.length > 0 ? "Say what you want next" : "Write your first goal"}
              </Link>
            </Empty>
          )}
        </Section>
      )}
      {project.state === "ready" && <WhatWeFound project={project} found={found} sandboxMissing={sandboxMissing} />}
      {project.state === "ready" && <Promises projectId={project.id} promises={promises} />}
      {project.state === "ready" && <CheckUpOffer projectId={project.id} glance={checkUp} />}
      {project.state === "ready" && (
        <DialControl projectId={project.id} dial={project.dial} words={inForce.dial} sandboxMissing={sandboxMissing} />
      )}
      {inForce.addsUnasked && <AddsUnasked projectId={project.id} className="-mt-7" />}
      {finished.length > 0 && (
        <Section title="Finished">
          <LinkRows rows={finished} />
        </Section>
      )}
    </>
  );
}
