import type { ReactNode } from "react";
import { BuilderWords } from "@/components/ui/builder-words";
import { Fold } from "@/components/ui/fold";
import { ToneIcon } from "@/components/ui/tone";
import type { Goal } from "@/lib/model/goal";
import { verdictWords } from "@/lib/owner/views/evidence-words";
import { capitalised, count } from "@/lib/words/count";
import type { SubjectOf } from "@/lib/words/proposals/wording";
import { GuardedFile } from "./guarded-file";

const changeWords = { added: "New", changed: "Changed", removed: "Removed" };

export function FinishedStep({ step, goal }: { step: SubjectOf<"keep-task">; goal: Goal }): ReactNode {
  const attempt = goal.attempts.findLast(({ task }) => task === step.task);
  // A step can pass with a warning, which must not be drawn as a pass.
  const doubts = attempt?.verdicts.filter(({ status }) => status !== "pass" && status !== "not-applicable") ?? [];
  const passes = step.checks.filter((check) => !doubts.some(({ headline }) => headline === check));
  const task = goal.tasks.find(({ number }) => number === step.task);
  const served = goal.criteria.filter(({ number }) => task?.criteria.includes(number));
  // An exact replacement is made with no builder, so its summary is not the builder's.
  const isBuilders = !(attempt?.lane === "quick" && task?.replacement);
  return (
    <div className="card divide-y *:px-4 *:py-3">
      <div className="space-y-3">
        <BuilderWords scripted={goal.builder.kind === "practice"}>
          {[step.title, isBuilders && attempt?.summary].filter(Boolean).join("\n")}
        </BuilderWords>
        {step.reserved.map(({ path }) => (
          <GuardedFile key={path} path={path} />
        ))}
      </div>
      {served.length > 0 && (
        <div>
          <p className="text-caption text-soft">It is for this part of your list</p>
          {served.map(({ number, text }) => (
            <p key={number} dir="auto" className="mt-0.5">
              {text}
            </p>
          ))}
        </div>
      )}
      <ul aria-label="What the checks found" className="space-y-1.5 text-small empty:hidden">
        {doubts.map(({ id, status, headline }) => (
          <li key={id} className="flex gap-2">
            <ToneIcon tone={verdictWords[status].tone} className="mt-0.5 size-4" />
            {verdictWords[status].label}. {headline}
          </li>
        ))}
        {[...new Set(passes)].map((headline) => (
          <li key={headline} className="flex gap-2">
            <ToneIcon tone="good" className="mt-0.5 size-4" /> {headline}
          </li>
        ))}
      </ul>
      {step.files.length > 0 && (
        <Fold label={`${capitalised(count(step.files.length, "file"))} in this step`}>
          <ul className="space-y-1 text-small">
            {step.files.map(({ path, change }) => (
              <li key={path} className="flex gap-3">
                <span className="w-16 shrink-0 text-soft">{changeWords[change]}</span> <bdi>{path}</bdi>
              </li>
            ))}
          </ul>
        </Fold>
      )}
    </div>
  );
}
