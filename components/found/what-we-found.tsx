import { RotateCw } from "lucide-react";
import type { ReactNode } from "react";
import { lookAgainAction } from "@/app/projects/[projectId]/look-actions";
import { ActionButton } from "@/components/ui/action-button";
import { Fact, Facts } from "@/components/ui/facts";
import { Details } from "@/components/ui/fold";
import { Section } from "@/components/ui/section";
import type { Project } from "@/lib/domain/projects/project";
import type { FoundView } from "@/lib/owner/projects/views/found";
import { specDetails } from "@/lib/wording/projects/app-spec";
import { FirstPage } from "./first-page";
import { SpecFacts } from "./spec-facts";

type Props = { project: Project; found: FoundView; sandboxMissing: boolean };

export function WhatWeFound({ project, found, sandboxMissing }: Props): ReactNode {
  const { phase, firstPage, problem } = found.look;
  return (
    <Section title="What we found">
      <div className="card divide-y">
        <div>
          <FirstPage project={project} found={found} sandboxMissing={sandboxMissing} />
          {/* It stays while we look, so that the keyboard keeps its place. */}
          {phase !== "set-up" && (
            <div className="-mt-1 px-5 pb-5">
              <ActionButton action={lookAgainAction} fields={{ projectId: project.id }} icon={<RotateCw />}>
                {phase ? "Start over" : firstPage || problem ? "Look again" : "Look at my app"}
              </ActionButton>
            </div>
          )}
        </div>
        <div className="px-5 py-1">
          <Facts>
            <SpecFacts project={project} found={found} />
            <Fact term="Where it is">
              <bdi>{project.folder}</bdi>
            </Fact>
            {project.source.kind === "git" && <Fact term="Downloaded from">{project.source.address}</Fact>}
            {project.source.kind === "zip" && (
              <Fact term="Unpacked from">
                <bdi>{project.source.file}</bdi>
              </Fact>
            )}
          </Facts>
        </div>
        <Details text={specDetails(found.spec)} className="px-5 py-3" />
      </div>
    </Section>
  );
}
