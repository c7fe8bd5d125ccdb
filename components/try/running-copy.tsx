import { ExternalLink, Play, RotateCw } from "lucide-react";
import type { ReactNode } from "react";
import { startTryingAction, stopTryingAction } from "@/app/projects/[projectId]/try/actions";
import { SampleAccounts } from "@/components/found/sample-accounts";
import { Consent } from "@/components/project/consent";
import { ActionButton } from "@/components/ui/action-button";
import { ButtonLink, buttonClasses } from "@/components/ui/button";
import { ProblemNotice } from "@/components/ui/notice";
import { ToneIcon } from "@/components/ui/tone";
import { limits } from "@/lib/domain/goals/limits";
import type { Problem } from "@/lib/domain/problem";
import { previewEntrance } from "@/lib/domain/projects/preview";
import type { Project } from "@/lib/domain/projects/project";
import type { TryView } from "@/lib/owner/try/view";
import { timeWords } from "@/lib/owner/when-words";
import { count } from "@/lib/wording/count";
import { previewStatus } from "@/lib/wording/projects/preview-status";

type Props = { view: TryView; project: Project; fields: Record<string, string> };

export function RunningCopy(props: Props): ReactNode {
  const { state, place, data, accounts } = props.view;
  const { tone, title, sentence } = previewStatus(state, place.goalId !== null, data);
  const indent = tone ? "sm:pl-8.5" : "";
  return (
    <section aria-label="The copy" className="card p-5 sm:p-6">
      {/* It stays mounted from one state to the next, so that each is announced. */}
      <div role="status">
        <h2 className="flex gap-3 text-pretty font-semibold text-heading">
          {tone && <ToneIcon tone={tone} className="mt-0.5 size-5.5" />}
          {title}
        </h2>
        <p className={`mt-1 text-soft ${indent}`}>{sentence}</p>
      </div>
      <div className={`mt-5 space-y-4 ${indent}`}>
        {state?.kind === "failed" ? <Failed {...props} problem={state.problem} /> : <Controls {...props} />}
        {state?.kind === "live" && accounts.length > 0 && (
          <div className="space-y-2">
            <h3 className="font-medium">Sign in with a made-up account</h3>
            <SampleAccounts accounts={accounts} />
          </div>
        )}
      </div>
    </section>
  );
}

function Controls({ view: { state }, project, fields }: Props): ReactNode {
  const runs = state?.kind === "starting" || state?.kind === "live";
  return (
    <>
      <div className="flex flex-wrap items-start gap-3">
        {state?.kind === "live" && (
          <a href={previewEntrance(state.url)} target="_blank" rel="noreferrer" className={buttonClasses("primary")}>
            Open it in a new tab <ExternalLink />
          </a>
        )}
        {/* One button for both, so that the keyboard keeps its place. */}
        <ActionButton
          action={runs ? stopTryingAction : startTryingAction}
          fields={fields}
          look={runs ? "secondary" : "primary"}
          icon={!runs && <Play />}
        >
          {runs ? "Stop the copy" : state ? "Start a new copy" : "Start a copy"}
        </ActionButton>
      </div>
      <p className="text-small text-soft">
        {state?.kind === "starting" && "This can take a few minutes. You can leave this page and come back."}
        {state?.kind === "live" &&
          `It works on this computer only, and stops by itself at ${timeWords(new Date(state.until))}.`}
        {!runs &&
          `It is free, and runs for ${limits.previewMinutes} minutes. Up to ${count(limits.previewsAtOnce, "copy", "copies")} can run at once.`}
        {state?.kind === "live" && project.allowedHosts.length > 0 && (
          <strong className="font-medium text-ink">
            {" "}
            It can reach the sites that you allowed. What it sends to them is real.
          </strong>
        )}
      </p>
    </>
  );
}

function Failed({ project, fields, problem }: Props & { problem: Problem }): ReactNode {
  const places: Partial<Record<NonNullable<Problem["remedy"]>, { href: string; label: string }>> = {
    computer: { href: "/settings#computer", label: "See what this computer needs" },
    "project-settings": { href: `/projects/${project.id}/settings#commands`, label: "Open project settings" },
  };
  const place = problem.remedy && places[problem.remedy];
  return (
    <>
      <ProblemNotice problem={problem}>
        {place && (
          <ButtonLink href={place.href} look="primary">
            {place.label}
          </ButtonLink>
        )}
        <ActionButton
          action={startTryingAction}
          fields={fields}
          look={place ? "secondary" : "primary"}
          icon={<RotateCw />}
        >
          Try again
        </ActionButton>
      </ProblemNotice>
      {problem.remedy === "computer" && <Consent project={project} />}
    </>
  );
}
