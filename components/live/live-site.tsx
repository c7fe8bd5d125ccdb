import { Eye, Globe, Settings2 } from "lucide-react";
import type { ReactNode } from "react";
import { lookNowAction } from "@/app/projects/[projectId]/live/actions";
import { ActionButton } from "@/components/ui/action-button";
import { ButtonLink } from "@/components/ui/button";
import { ProblemNotice } from "@/components/ui/notice";
import { Section } from "@/components/ui/section";
import type { Project } from "@/lib/domain/projects/project";
import type { LiveView } from "@/lib/owner/live/views/live";
import { callsSentence } from "@/lib/wording/live/calls";
import { ReplacedFiles } from "./held-files";
import { Problems } from "./problems";
import { EarlierRelease, LatestRelease } from "./release";

export function LiveSite({ project: { id, live }, view }: { project: Project; view: LiveView }): ReactNode {
  const { releases, hasNews, look, problems, calls } = view;
  const [latest, ...earlier] = releases;
  const address = `/projects/${id}/live`;
  const canLook = Boolean(live.url || live.logFile);
  return (
    <>
      {live.publishing && live.url ? (
        <div className="flex flex-wrap items-center justify-between gap-x-6 gap-y-3">
          <div className="min-w-0">
            <a href={live.url} target="_blank" rel="noreferrer" className="link font-medium">
              {live.url.replace(/^https?:\/\/|\/$/g, "")}
            </a>
            {hasNews !== null && (
              <p className="text-small text-soft">
                {hasNews ? "We have not seen your newest version work there." : "It has your newest saved version."}
              </p>
            )}
          </div>
          <div className="flex flex-wrap gap-3">
            <ButtonLink href={`${address}/settings`} look="quiet">
              <Settings2 /> Live site settings
            </ButtonLink>
            {hasNews !== null && (
              <ButtonLink href={`${address}/publish`} look={hasNews ? "primary" : "secondary"}>
                <Globe /> Publish
              </ButtonLink>
            )}
          </div>
        </div>
      ) : (
        <div className="card p-5 sm:p-6">
          <h2 className="font-semibold text-heading">Put your app online</h2>
          <p className="mt-1 max-w-xl text-soft">
            Tell us where your app lives on the web. Each time you publish, we measure the site before and after. What
            if it gets worse? {view.ifWorse}
          </p>
          <ButtonLink href={`${address}/settings`} look="primary" className="mt-5">
            Set up publishing
          </ButtonLink>
        </div>
      )}
      {latest && (
        <Section title="Latest release" aside={<span className="text-small text-soft">{latest.when}</span>}>
          <LatestRelease release={latest} />
        </Section>
      )}
      <ReplacedFiles projectId={id} replaced={view.replaced} />
      {(canLook || calls || problems.length > 0) && (
        <Section
          id="problems"
          title="Problems"
          lead={
            look
              ? `Last look: ${look.when}. ${look.sentence ?? ""}`
              : "What we find on your site, in its log and in reports."
          }
          aside={
            canLook && (
              <ActionButton action={lookNowAction} fields={{ projectId: id }} look="quiet" icon={<Eye />}>
                Look now
              </ActionButton>
            )
          }
        >
          <div className="space-y-3">
            {live.logFile && look?.logProblem && <ProblemNotice problem={look.logProblem} />}
            <Problems projectId={id} problems={problems} flaws={look?.flaws ?? null} dropped={view.dropped} />
          </div>
        </Section>
      )}
      {calls && (
        <Section title="Calls to your webhook">
          <p>{callsSentence(calls)}</p>
        </Section>
      )}
      {earlier.length > 0 && (
        <Section title="Earlier releases">
          <ul className="card divide-y">
            {earlier.map((release) => (
              <EarlierRelease key={release.id} release={release} />
            ))}
          </ul>
        </Section>
      )}
    </>
  );
}
