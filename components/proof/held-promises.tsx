import { Fragment, type ReactNode } from "react";
import { Fold } from "@/components/ui/fold";
import { Section } from "@/components/ui/section";
import { Badge, ToneIcon } from "@/components/ui/tone";
import type { ChangedLines, PromiseReport, PromisesReport } from "@/lib/engine/report/report-promises";
import { promisePanes } from "@/lib/owner/goals/views/proof-panes";
import { capitalised, count } from "@/lib/wording/count";
import { BeforeAndAfter } from "./before-and-after";
import { curled } from "./step-list";

/** What this work did to the promises of earlier goals. Trouble first; the rest is folded away. */
export function HeldPromises({ promises: { sentence, each } }: { promises: PromisesReport }): ReactNode {
  if (each.length === 0) return null;
  const having = (...wanted: PromiseReport["standing"][]): PromiseReport[] =>
    each.filter(({ standing }) => wanted.includes(standing));
  const [waiting, holding] = [having("waiting"), having("holds")];
  return (
    <Section title="Your earlier promises" lead={sentence}>
      <div className="card divide-y">
        {having("broken", "was-broken", "unsure", "retired", "followed").map((promise) => (
          <Troubled key={promise.id} promise={promise} />
        ))}
        <Folded label={`${capitalised(count(waiting.length, "promise"))} to keep`} promises={waiting} />
        <Folded label={capitalised(count(holding.length, "promise holds", "promises hold"))} promises={holding} />
      </div>
    </Section>
  );
}

function Troubled({ promise }: { promise: PromiseReport }): ReactNode {
  return (
    <div className="break-inside-avoid px-5 py-4">
      <div className="flex flex-col-reverse items-start justify-between gap-x-4 gap-y-2 sm:flex-row">
        <p dir="auto" className="font-medium">
          {promise.text}
        </p>
        <Badge tone={promise.tone}>{promise.label}</Badge>
      </div>
      {promise.changedLines ? (
        <NewSteps {...promise.changedLines} />
      ) : promise.standing === "retired" ? (
        <p className="mt-0.5 text-small text-soft">With this work in your app, it no longer has to be true.</p>
      ) : promise.standing === "was-broken" ? (
        <p className="mt-0.5 text-small text-soft">
          {promise.before.stoppedAt?.sentence} The builder is not asked to mend it.
        </p>
      ) : (
        <BeforeAndAfter steps={promise.steps} panes={promisePanes(promise)} />
      )}
    </div>
  );
}

function NewSteps({ old, fresh }: ChangedLines): ReactNode {
  return (
    <dl className="mt-2 grid grid-cols-[auto_1fr] gap-x-4 gap-y-1 text-small">
      {Object.entries({ Was: old, Now: fresh }).map(([when, lines]) => (
        <Fragment key={when}>
          <dt className="text-soft">{when}</dt>
          <dd className="min-w-0 whitespace-pre-line">{lines.map(curled).join("\n") || "No line"}</dd>
        </Fragment>
      ))}
    </dl>
  );
}

function Folded({ label, promises }: { label: string; promises: PromiseReport[] }): ReactNode {
  if (promises.length === 0) return null;
  return (
    <Fold label={label} className="px-5 py-3 print:details-content:[content-visibility:visible]">
      <ul className="space-y-2 pb-2 text-small">
        {promises.map(({ id, text, tone }) => (
          <li key={id} className="flex break-inside-avoid gap-2.5">
            <ToneIcon tone={tone} className="mt-0.5 size-4" /> <bdi>{text}</bdi>
          </li>
        ))}
      </ul>
    </Fold>
  );
}
