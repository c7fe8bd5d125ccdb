import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import { Section } from "@/components/ui/section";
import { ToneIcon } from "@/components/ui/tone";
import type { CheckUpGlance } from "@/lib/owner/check-up/views/check-up";
import { capitalised, count } from "@/lib/wording/count";
import { StartButton } from "./start-button";

/** The check-up on the project's own page: one button at first, and its one sentence after that. */
export function CheckUpOffer({ projectId, glance }: { projectId: string; glance: CheckUpGlance }): ReactNode {
  const { summary, when, todos } = glance;
  return (
    <Section title="Check-up">
      <div className="card flex flex-col items-start justify-between gap-x-6 gap-y-3 px-5 py-4 sm:flex-row sm:items-center">
        <div className="flex min-w-0 gap-3">
          {when && <ToneIcon tone={summary.tone} />}
          <div>
            <p className="font-medium">{summary.sentence}</p>
            <p className="text-small text-soft">
              {when ? `Last run: ${when}.` : "It is free and needs no builder."}{" "}
              {todos > 0 && (
                <Link href={`/projects/${projectId}/check-up#to-do`} className="link">
                  {capitalised(count(todos, "thing"))} to do
                </Link>
              )}
            </p>
          </div>
        </div>
        <div className="shrink-0">
          {when ? (
            <ButtonLink href={`/projects/${projectId}/check-up`}>See the check-up</ButtonLink>
          ) : (
            <StartButton projectId={projectId} />
          )}
        </div>
      </div>
    </Section>
  );
}
