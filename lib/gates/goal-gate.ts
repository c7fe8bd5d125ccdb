import { ok } from "../domain/problem";
import { defineGate, type Gate, type GateDefinition, type Judgement } from "./gate";
import type { Subject } from "./subject";
import type { Work } from "./work";

type GoalGate<Evidence> = Omit<GateDefinition<Evidence>, "gather"> & {
  gather: (work: Work, subject: Subject) => Evidence;
};

const needsGoal: Judgement = {
  status: "not-applicable",
  headline: "This check runs only while a builder works on a goal.",
  findings: [],
};

/** A gate that has nothing to judge outside a goal. */
export function defineGoalGate<Evidence>({ gather, judge, ...gate }: GoalGate<Evidence>): Gate {
  return defineGate<{ evidence: Evidence } | null>({
    ...gate,
    gather: ({ work, ...subject }) => ok(work ? { evidence: gather(work, subject) } : null),
    judge: (gathered) => (gathered ? judge(gathered.evidence) : needsGoal),
  });
}
