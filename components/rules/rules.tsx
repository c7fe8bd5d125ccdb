import type { ReactNode } from "react";
import { mendRulesAction } from "@/app/rules/actions";
import { ActionButton } from "@/components/ui/action-button";
import { Details } from "@/components/ui/fold";
import { Notice, ProblemNotice } from "@/components/ui/notice";
import { Section } from "@/components/ui/section";
import type { RuleRow, RulesView } from "@/lib/owner/rules/views/rules-view";
import { Exceptions } from "./in-force";
import { Rule } from "./rule";

/** What touches the owner's own app comes first, and the routine steps of the work last. */
export function Rules({ view, projectId }: { view: RulesView; projectId?: string }): ReactNode {
  return (
    <>
      {view.problems.map((problem) => (
        <div key={problem.cause} role="alert">
          <ProblemNotice problem={problem}>
            <ActionButton action={mendRulesAction} fields={projectId ? { projectId } : {}}>
              Write it afresh, with its strict rules
            </ActionButton>
          </ProblemNotice>
        </div>
      ))}
      {view.trackedNote && <Notice tone="attention" title={view.trackedNote} />}
      <Exceptions exceptions={view.exceptions} />
      {view.groups.toReversed().map(({ id, title, rows }) => (
        <Section key={id} title={title}>
          <ul className="card divide-y">
            {rows.toSorted(lockedLast).map((row) => (
              <Rule key={row.actionId} row={row} projectId={projectId} />
            ))}
          </ul>
        </Section>
      ))}
      <Details text={`These rules are kept in ${view.file}`} />
    </>
  );
}

function lockedLast(one: RuleRow, other: RuleRow): number {
  return Number(one.lockReason !== null) - Number(other.lockReason !== null);
}
