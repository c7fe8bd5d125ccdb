import type { ReactNode } from "react";
import { Fold } from "@/components/ui/fold";
import { Section } from "@/components/ui/section";
import { Badge } from "@/components/ui/tone";
import type { Goal } from "@/lib/domain/goals/goal";
import { triageSentence } from "@/lib/engine/triage/keep-or-kick";
import { tierWording } from "@/lib/wording/goals/tiers";
import { TierTag } from "./tier-tag";

const states = {
  kept: { tone: "good", label: "Kept" },
  "not-needed": { tone: "neutral", label: "Not needed" },
  dropped: { tone: "neutral", label: "Left out" },
  ahead: { tone: "neutral", label: "Built, not checked" },
  open: { tone: "neutral", label: "Not done" },
  current: { tone: "working", label: "Under way" },
} as const;

export function Steps({ goal }: { goal: Goal }): ReactNode {
  const current = goal.state === "working" ? goal.tasks.find(({ state }) => state === "open") : undefined;
  const author = goal.builder.kind === "practice" ? "scripted builder" : "builder";
  return (
    <Section title="Steps" lead={goal.design.action === "plan" ? `The plan, in the ${author}’s own words.` : undefined}>
      <ol className="card divide-y">
        {goal.tasks.map((task) => {
          const { tone, label } = states[task === current ? "current" : task.ahead?.account ? "ahead" : task.state];
          return (
            <li key={task.number} className="flex items-start gap-3 px-5 py-3">
              <span className="shrink-0 pt-0.5 text-small text-soft tabular-nums">{task.number}</span>
              <div className="min-w-0 grow">
                <p className="line-clamp-4">
                  <bdi>{task.title}</bdi>
                </p>
                {task.tier && (
                  <Fold label={<TierTag tier={task.tier} />}>
                    <p className="-mt-2 text-small text-soft">
                      {task.triage && triageSentence(task.triage)} {tierWording(task.tier).sentence}
                    </p>
                  </Fold>
                )}
              </div>
              <Badge tone={tone}>{label}</Badge>
            </li>
          );
        })}
      </ol>
    </Section>
  );
}
