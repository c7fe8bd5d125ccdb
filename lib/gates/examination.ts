import { ok, type Result } from "../domain/problem";
import type { Judgement } from "./gate";
import type { GateSubject, Subject } from "./subject";
import type { Work } from "./work";

type Halves<Evidence> = {
  /** All reading and running happens here. A failure means that it could not check. */
  gather: (subject: GateSubject) => Result<Evidence> | Promise<Result<Evidence>>;
  /** Pure. */
  judge: (evidence: Evidence) => Judgement;
};

/** How a gate comes to its answer. */
export type Examination<Evidence> = Halves<Evidence> & { examine: (subject: GateSubject) => Promise<Judgement> };

export function defineExamination<Evidence>({ gather, judge }: Halves<Evidence>): Examination<Evidence> {
  return {
    gather,
    judge,
    async examine(subject) {
      const gathered = await gather(subject);
      if (gathered.ok) return judge(gathered.value);
      const { cause, next, details = "" } = gathered.problem;
      const finding = { file: null, line: null, rule: "could-not-check", headline: cause, detail: details, fix: next };
      return { status: "could-not-check", headline: cause, findings: [finding] };
    },
  };
}

export const needsGoal: Judgement = {
  status: "not-applicable",
  headline: "This check runs only while a builder works on a goal.",
  findings: [],
};

/** For a gate that has nothing to judge outside a goal. */
export function defineGoalExamination<Evidence>({
  gather,
  judge,
}: Pick<Halves<Evidence>, "judge"> & {
  gather: (work: Work, subject: Subject) => Evidence;
}): Examination<{ evidence: Evidence } | null> {
  return defineExamination({
    gather: ({ work, ...subject }) => ok(work ? { evidence: gather(work, subject) } : null),
    judge: (gathered) => (gathered ? judge(gathered.evidence) : needsGoal),
  });
}
