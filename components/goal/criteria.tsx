import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { Details } from "@/components/ui/fold";
import { Badge, ToneIcon, tones } from "@/components/ui/tone";
import type { CheckRun } from "@/lib/model/criterion";
import { criterionDetails, runWords } from "@/lib/owner/views/evidence-words";
import type { CriterionReport } from "@/lib/words/report";

const toneOf = { proven: "good", "already-true": "attention", unproven: "neutral" } as const;

export function Criteria({ criteria }: { criteria: CriterionReport[] }): ReactNode {
  return (
    <ul className="card divide-y">
      {criteria.map((criterion) => (
        <li key={criterion.text} className="break-inside-avoid px-5 py-4">
          <div className="flex flex-col-reverse items-start justify-between gap-x-4 gap-y-2 sm:flex-row">
            <p dir="auto" className="font-medium">
              {criterion.text}
            </p>
            <Badge tone={toneOf[criterion.status]}>{criterion.label}</Badge>
          </div>
          <p className="mt-0.5 text-small text-soft">{criterion.sentence}</p>
          {criterion.before && (
            <p className="mt-3 flex w-fit flex-wrap items-center gap-x-2 rounded-lg bg-sunken px-2.5 py-1.5 text-caption sm:gap-x-3 sm:text-small">
              <Run when="before" run={criterion.before} />
              <ArrowRight className="size-4 text-soft" />
              <Run when="after" run={criterion.after} />
            </p>
          )}
          <Details text={criterionDetails(criterion)} className="mt-2" />
        </li>
      ))}
    </ul>
  );
}

function Run({ when, run }: { when: "before" | "after"; run: CheckRun | null }): ReactNode {
  const { tone, label } = runWords(run, when);
  return (
    <span className="flex items-center gap-1.5">
      <span className="text-soft">{when === "before" ? "Before" : "After"}</span>{" "}
      <ToneIcon tone={tone} className="size-4" />
      <span className={`font-medium ${tones[tone].text}`}>{label}</span>
    </span>
  );
}
