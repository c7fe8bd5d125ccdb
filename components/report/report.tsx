import { ArrowDown, Download, Globe, MousePointerClick } from "lucide-react";
import type { ReactNode } from "react";
import { Decision } from "@/components/decision/decision";
import { Criteria } from "@/components/goal/criteria";
import { Gate, Gates } from "@/components/goal/gates";
import { UnreadWords } from "@/components/goal/owners-words";
import { Status } from "@/components/goal/status";
import { ThrowAway } from "@/components/goal/throw-away";
import { AlsoChanged } from "@/components/proof/also-changed";
import { BuilderSaid } from "@/components/proof/builder-said";
import { HeldPromises } from "@/components/proof/held-promises";
import { Uncovered } from "@/components/proof/uncovered";
import { ButtonLink, buttonClasses } from "@/components/ui/button";
import { Details } from "@/components/ui/fold";
import { Link } from "@/components/ui/link";
import { Section } from "@/components/ui/section";
import { isClosed } from "@/lib/domain/goals/goal";
import { isInApp } from "@/lib/domain/goals/reversal";
import type { Report as ReportData } from "@/lib/engine/report/report";
import { fileDetails, worstFirst } from "@/lib/owner/goals/views/evidence-words";
import { notCheckedIn } from "@/lib/owner/goals/views/gate-view";
import type { GoalView } from "@/lib/owner/goals/views/goal";
import type { HandOverView } from "@/lib/owner/goals/views/hand-over";
import { capitalised, count } from "@/lib/wording/count";
import { HandOver } from "./hand-over";
import { NotChecked } from "./not-checked";
import { PrintButton } from "./print-button";

type Props = { view: GoalView; handOver: HandOverView | null };

export function Report({ view: { goal, report, pending }, handOver }: Props): ReactNode {
  return (
    <div className="grid items-start gap-x-14 gap-y-10 lg:grid-cols-[1fr_22rem] print:block">
      <div className="min-w-0 space-y-10 print:space-y-6">
        <div>
          <Status status={report.status} />
          {goal.state === "done" && (
            <a href="#decide" className="link mt-2 inline-flex items-center gap-1.5 text-small lg:hidden print:hidden">
              Decide at the end of the report <ArrowDown className="size-4" />
            </a>
          )}
          {goal.state !== "done" && !isClosed(goal) && (
            <p className="mt-1 text-soft">
              {report.next} This report shows the work so far.{" "}
              <Link href={`/goals/${goal.id}`} className="link print:hidden">
                See its progress
              </Link>
            </p>
          )}
        </div>
        <UnreadWords goal={goal} />
        <AlsoChanged changes={report.alsoChanged} />
        <Section title="What you asked for">
          <Criteria
            criteria={report.criteria}
            action={({ after, pagePairs }) =>
              goal.state === "done" && <PointLink goalId={goal.id} picture={after?.picture ?? pagePairs[0]?.after} />
            }
          />
          <Uncovered wishes={report.uncovered} className="mt-3" />
        </Section>
        <HeldPromises promises={report.promises} />
        <BuilderSaid report={report} />
        <Section title="What was not checked">
          <NotChecked gaps={notCheckedIn({ goal, report })} />
        </Section>
        <Caught caught={report.caught} scripted={report.scripted} />
        {report.gates.length > 0 && (
          <Section title="What was checked">
            <Gates verdicts={report.gates} scripted={report.scripted} past={isClosed(goal)} />
          </Section>
        )}
        <Section title="What it took">
          <p>
            {report.cost} {report.files.length > 0 && `${capitalised(count(report.files.length, "file"))} changed.`}
          </p>
          <Details text={fileDetails(report.files)} className="mt-2" />
        </Section>
      </div>
      <div id="decide" className="scroll-mt-4 space-y-3 lg:top-4 lg:[@media(min-height:56rem)]:sticky print:hidden">
        {pending && goal.state === "done" && (
          <div className="card p-5 shadow-sm">
            <Decision
              proposal={pending}
              goal={goal}
              otherwise={<ButtonLink href={`/goals/${goal.id}/changes`}>Ask for changes</ButtonLink>}
            />
          </div>
        )}
        {isInApp(goal) && (
          <ButtonLink href={`/projects/${goal.projectId}/live`}>
            <Globe /> Put it on your live site
          </ButtonLink>
        )}
        {handOver && <HandOver view={handOver} />}
        <div className="flex flex-wrap">
          <PrintButton />
          <a href={`/goals/${goal.id}/report/download`} download className={buttonClasses("quiet")}>
            <Download /> Download
          </a>
          {goal.state === "done" && <ThrowAway goalId={goal.id} />}
        </div>
      </div>
    </div>
  );
}

function PointLink({ goalId, picture }: { goalId: string; picture?: string }): ReactNode {
  if (!picture) return null;
  return (
    <Link
      href={`/goals/${goalId}/changes?picture=${picture}#picture-${picture}`}
      className="link mt-3 flex min-h-6 w-fit items-center gap-1.5 text-small print:hidden"
    >
      <MousePointerClick className="size-4" /> Point at something to change
    </Link>
  );
}

function Caught({ caught, scripted }: Pick<ReportData, "caught" | "scripted">): ReactNode {
  if (caught.length === 0) {
    return (
      <Section title="What the checks caught">
        <p className="text-soft">No try was sent back.</p>
      </Section>
    );
  }
  return (
    <Section title="What the checks caught" lead="We sent these tries back to the builder.">
      <ol className="card divide-y">
        {caught.map(({ attempt, verdicts }) => (
          <li key={attempt} className="flex gap-x-5 gap-y-1 px-5 py-4 max-sm:flex-col">
            <p className="shrink-0 pt-0.5 text-small text-soft tabular-nums">Try {attempt}</p>
            <div className="min-w-0 grow space-y-5">
              {worstFirst(verdicts).map((verdict) => (
                <Gate key={verdict.id} verdict={verdict} scripted={scripted} past />
              ))}
            </div>
          </li>
        ))}
      </ol>
    </Section>
  );
}
