import type { ReactNode } from "react";
import { CheckUpOffer } from "@/components/check-up/check-up-offer";
import { Fact, Facts } from "@/components/ui/facts";
import { Link } from "@/components/ui/link";
import { LinkRows } from "@/components/ui/link-rows";
import { Empty, Section } from "@/components/ui/section";
import { ToneIcon } from "@/components/ui/tone";
import { emptySpec } from "@/lib/model/app-spec";
import { checkCommandNames } from "@/lib/model/commands";
import { isPractice } from "@/lib/model/project";
import type { CheckUpGlance } from "@/lib/owner/views/check-up";
import type { ProjectView } from "@/lib/owner/views/project";
import type { PromisesView } from "@/lib/owner/views/promises";
import { describeSpec } from "@/lib/words/app-spec";
import { capitalised } from "@/lib/words/count";
import { AddsUnasked } from "./adds-unasked";
import { commandWords } from "./command-words";
import { DialControl } from "./dial-control";
import { ProjectNotReady } from "./project-not-ready";
import { Promises } from "./promises";

type Props = {
  view: ProjectView;
  promises: PromisesView;
  sandboxMissing: boolean;
  addsUnasked: boolean;
  checkUp: CheckUpGlance;
};

export function ProjectOverview({ view, promises, sandboxMissing, addsUnasked, checkUp }: Props): ReactNode {
  const { project, open, finished } = view;
  return (
    <>
      <ProjectNotReady project={project} />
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
      {project.state === "ready" && <Promises projectId={project.id} promises={promises} />}
      {project.state === "ready" && <CheckUpOffer projectId={project.id} glance={checkUp} />}
      {project.state === "ready" && (
        <DialControl projectId={project.id} dial={project.dial} sandboxMissing={sandboxMissing} />
      )}
      {addsUnasked && <AddsUnasked projectId={project.id} className="-mt-7" />}
      {project.state === "ready" && <WhatWeFound view={view} />}
      {finished.length > 0 && (
        <Section title="Finished">
          <LinkRows rows={finished} />
        </Section>
      )}
    </>
  );
}

function WhatWeFound({ view: { project, commands } }: { view: ProjectView }): ReactNode {
  return (
    <Section title="What we found">
      <div className="card px-5 py-1">
        <Facts>
          <Fact term="What it is">
            {capitalised(describeSpec(project.spec ?? emptySpec))}.
            {isPractice(project) && " It is a made-up shop to practise on."}
          </Fact>
          <Fact
            term="Its own checks"
            action={
              <Link href={`/projects/${project.id}/settings#commands`} className="link">
                Correct this
              </Link>
            }
          >
            <ul className="space-y-1">
              {checkCommandNames
                .toSorted((first, second) => Number(!commands[first]) - Number(!commands[second]))
                .map((name) => (
                  <li key={name} className={commands[name] ? "flex gap-2" : "flex gap-2 text-soft"}>
                    <ToneIcon tone={commands[name] ? "good" : "neutral"} className="mt-1 size-4" />
                    {commandWords[name][commands[name] ? "found" : "missing"]}
                  </li>
                ))}
            </ul>
          </Fact>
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
    </Section>
  );
}
