import type { ReactNode } from "react";
import { GateGroups } from "@/components/goal/gate-groups";
import { ButtonLink } from "@/components/ui/button";
import { Notice, ProblemNotice } from "@/components/ui/notice";
import { ToneIcon } from "@/components/ui/tone";
import type { Problem } from "@/lib/domain/problem";
import type { CheckUpView } from "@/lib/owner/check-up/views/check-up";
import { count } from "@/lib/wording/count";
import { phaseSentences } from "@/lib/wording/projects/preview-status";
import { CheckUpReport } from "./check-up-report";
import { StartButton } from "./start-button";

type Props = { projectId: string; view: CheckUpView };

export function CheckUp({ projectId, view }: Props): ReactNode {
  return (
    <>
      <section aria-label="Check-up" className="card p-5 sm:p-6">
        {/* It stays mounted from one state to the next, so that each is announced. */}
        <div role="status">
          <Lead view={view} />
        </div>
        <Body projectId={projectId} view={view} />
      </section>
      {view.state === "finished" && <CheckUpReport projectId={projectId} report={view} />}
    </>
  );
}

function Lead({ view }: Pick<Props, "view">): ReactNode {
  const { tone, sentence } = view.summary;
  return (
    <h2 className="flex gap-3 text-pretty font-semibold text-heading">
      {view.state !== "none" && <ToneIcon tone={tone} className="mt-0.5 size-5.5" />}
      {sentence}
    </h2>
  );
}

function Body({ projectId, view }: Props): ReactNode {
  switch (view.state) {
    case "none":
      return (
        <div className="mt-1 space-y-5">
          <p className="max-w-xl text-soft">
            We look for leaked keys, ways to break in, things that do not work, and code that is hard to change. Then we
            say in plain words what we found, and what would fix it.
          </p>
          <StartButton projectId={projectId} look="primary" />
          <p className="text-small text-soft">It is free and needs no builder. It changes nothing in your app.</p>
        </div>
      );
    case "running":
      return (
        <div className="mt-1 space-y-4 sm:pl-8.5">
          <p className="text-small text-soft">
            {view.found > 0 && `We have found ${count(view.found, "problem")} so far. `}
            This can take a few minutes. You can leave this page and come back.
          </p>
          {view.isInstalling && <Notice tone="working" title={phaseSentences.services} />}
          <GateGroups label="Where the check-up is" groups={view.parts} tone="working" className="flex-col" />
        </div>
      );
    case "failed":
      return <div className="mt-4">{view.problem && <Failed projectId={projectId} problem={view.problem} />}</div>;
    case "finished":
      return (
        <div className="mt-2 flex flex-wrap items-center justify-between gap-x-6 gap-y-3 sm:pl-8.5">
          <p className="max-w-md text-small text-soft">
            Checked: {view.when}.{" "}
            {view.sections.length > 0 && "The worst comes first. “Fix this” writes a goal for you to read and start."}
          </p>
          <StartButton projectId={projectId} again />
        </div>
      );
  }
}

function Failed({ projectId, problem }: { projectId: string; problem: Problem }): ReactNode {
  const places: Partial<Record<NonNullable<Problem["remedy"]>, { href: string; label: string }>> = {
    rules: { href: `/projects/${projectId}/rules`, label: "See the rules" },
    computer: { href: "/settings#computer", label: "See what this computer needs" },
    "project-settings": { href: `/projects/${projectId}/settings`, label: "Open project settings" },
  };
  const place = problem.remedy && places[problem.remedy];
  return (
    <ProblemNotice problem={problem}>
      <StartButton projectId={projectId} again look="primary" />
      {place && <ButtonLink href={place.href}>{place.label}</ButtonLink>}
    </ProblemNotice>
  );
}
