import type { ReactNode } from "react";
import { QuietGates } from "@/components/goal/gates";
import { NotChecked } from "@/components/report/not-checked";
import { Link } from "@/components/ui/link";
import { Section } from "@/components/ui/section";
import type { CheckUpReport as Report } from "@/lib/owner/check-up/views/check-up";
import type { UncheckedThing } from "@/lib/owner/goals/views/gaps";
import { capitalised, count } from "@/lib/wording/count";
import { GateFaults } from "./gate-faults";

const neverChecked = { sentence: "A check-up does not use your app as a person would." };

export function CheckUpReport({ projectId, report }: { projectId: string; report: Report }): ReactNode {
  const { sections, gaps, quiet } = report;
  return (
    <>
      {sections.map(({ id, title, total, gates }) => (
        <Section
          key={id}
          title={title}
          aside={<span className="shrink-0 text-small text-soft">{capitalised(count(total, "problem"))}</span>}
        >
          <div className="space-y-4">
            {gates.map((faults) => (
              <GateFaults key={faults.id} projectId={projectId} faults={faults}>
                {faults.total > faults.rows.length && (
                  <Link href={`/projects/${projectId}/check-up/${faults.id}`} className="link">
                    See all {count(faults.total, "problem")} from this check
                    <span className="sr-only">: {faults.title}</span>
                  </Link>
                )}
              </GateFaults>
            ))}
          </div>
        </Section>
      ))}
      <Section title="What was not checked" lead="None of this counts as a pass.">
        <NotChecked gaps={[...gaps.map(withOwnersPart), neverChecked]} />
      </Section>
      {quiet.length > 0 && (
        <Section title="The other checks">
          <div className="card divide-y">
            <QuietGates verdicts={quiet} />
          </div>
        </Section>
      )}
    </>
  );
}

function withOwnersPart(gap: UncheckedThing): UncheckedThing {
  if (!gap.couldNotRun) return gap;
  return { ...gap, next: `This needs you, as no goal can make it run. ${gap.next ?? "Try the check-up again."}` };
}
