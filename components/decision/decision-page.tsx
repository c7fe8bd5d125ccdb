import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { Criteria } from "@/components/goal/criteria";
import { Gates } from "@/components/goal/gates";
import { AlsoChanged } from "@/components/proof/also-changed";
import { BuilderSaid } from "@/components/proof/builder-said";
import { HeldPromises } from "@/components/proof/held-promises";
import { Uncovered } from "@/components/proof/uncovered";
import { NotChecked } from "@/components/report/not-checked";
import { NotifyOffer } from "@/components/shell/notify-me";
import { Link } from "@/components/ui/link";
import { PageHeader } from "@/components/ui/page-header";
import { Badge } from "@/components/ui/tone";
import type { DecisionView, Settled } from "@/lib/owner/goals/views/decision";
import { notCheckedIn } from "@/lib/owner/goals/views/gate-view";
import { goalTitle } from "@/lib/owner/rows";
import { proposalWording } from "@/lib/wording/proposals/proposal-wording";
import { Decision } from "./decision";
import { Questions } from "./questions";

export function DecisionPage({ view }: { view: DecisionView }): ReactNode {
  const { goal, project, proposal, asked, settled } = view;
  return (
    <div className="mx-auto max-w-5xl space-y-6">
      <PageHeader
        trail={[
          { href: "/", label: "Home" },
          { href: `/projects/${project.id}`, label: project.name },
          { href: `/goals/${goal.id}`, label: goalTitle(goal.text) },
        ]}
        title={proposalWording(proposal).question}
        lead={
          <span className="flex flex-wrap items-center gap-x-3 gap-y-1 text-small">
            <Badge tone={settled?.tone ?? "attention"}>{settled?.label ?? "Needs your answer"}</Badge>
            <time dateTime={proposal.createdAt.toISOString()}>Asked: {asked}</time>
          </span>
        }
      />
      <div className="card p-5 sm:p-6">
        {settled ? (
          <Outcome view={view} settled={settled} />
        ) : (
          <Decision proposal={proposal} goal={goal} untitled>
            {proposal.subject.kind === "add-work" && <Proof view={view} />}
          </Decision>
        )}
      </div>
      {!settled && <NotifyOffer />}
    </div>
  );
}

function Outcome({ view: { goal, proposal, report }, settled }: { view: DecisionView; settled: Settled }): ReactNode {
  return (
    <div className="max-w-2xl">
      <p role="status" className="font-medium text-heading">
        {settled.sentence}
      </p>
      {settled.said && (
        <p className="mt-1 whitespace-pre-line">
          <span className="text-soft">Your answer:</span> <bdi>{settled.said}</bdi>
        </p>
      )}
      <Questions questions={proposal.questions} scripted={report.scripted} />
      <Link href={`/goals/${goal.id}`} className="link mt-4 inline-flex items-center gap-1.5">
        See where the goal is now <ArrowRight className="size-4" />
      </Link>
    </div>
  );
}

function Proof({ view: { goal, report } }: { view: DecisionView }): ReactNode {
  return (
    <>
      <AlsoChanged changes={report.alsoChanged} />
      <Criteria criteria={report.criteria} />
      <Uncovered wishes={report.uncovered} />
      <HeldPromises promises={report.promises} />
      <BuilderSaid report={report} />
      <h3 className="mb-2 font-medium">What the checks found</h3>
      <Gates verdicts={report.gates} scripted={report.scripted} />
      <h3 className="mb-2 font-medium">What was not checked</h3>
      <NotChecked gaps={notCheckedIn({ goal, report })} />
      <Link href={`/goals/${goal.id}/report`} className="link inline-flex items-center gap-1.5 text-small">
        Read the whole report <ArrowRight className="size-4" />
      </Link>
    </>
  );
}
