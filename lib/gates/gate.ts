import type { GateId, Verdict } from "../domain/gates/verdict";
import type { Result } from "../domain/problem";
import type { Subject } from "./subject";
import type { Work } from "./work";

export type Judgement = Pick<Verdict, "status" | "headline" | "findings"> & Partial<Pick<Verdict, "leftOut">>;

/** `work` is there only in a goal. */
export type GateSubject = Subject & { work?: Work };

/** A gate owns its wording. A new one is a folder here and a line in `gates.ts`. */
export type GateDefinition<Evidence> = {
  id: GateId;
  /** What it makes sure of, in a few plain words. */
  title: string;
  why: string;
  /** What would put a failure right, as a plain order. */
  fix: string;
  /** A gate that does not block can only warn. */
  blocking: boolean | ((subject: GateSubject) => boolean);
  /** All reading and running happens here, by way of `lib/analysis`. A failure means that it could not check. */
  gather: (subject: GateSubject) => Result<Evidence> | Promise<Result<Evidence>>;
  /** Pure. */
  judge: (evidence: Evidence) => Judgement;
};

export type Gate = Omit<GateDefinition<unknown>, "gather" | "judge"> & {
  examine: (subject: GateSubject) => Promise<Judgement>;
};

export function defineGate<Evidence>(gate: GateDefinition<Evidence>): Gate & GateDefinition<Evidence> {
  const { gather, judge } = gate;
  return {
    ...gate,
    async examine(subject) {
      const gathered = await gather(subject);
      if (gathered.ok) return judge(gathered.value);
      const { cause, next, details = "" } = gathered.problem;
      const finding = { file: null, line: null, rule: "could-not-check", headline: cause, detail: details, fix: next };
      return { status: "could-not-check", headline: cause, findings: [finding] };
    },
  };
}
