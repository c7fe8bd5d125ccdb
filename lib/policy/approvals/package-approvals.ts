import { actions } from "../../domain/actions/action-table";
import type { Proposal, ProposalSubject } from "../../domain/goals/proposal";
import type { Action } from "./act";

type DoubtedPackage = Omit<Extract<ProposalSubject, { kind: "package" }>, "kind">;

/** Adding one package. A yes covers these doubts about it for the rest of the goal, and a new doubt is a new question. */
export function packageAction({
  ecosystem,
  name,
  doubts,
}: DoubtedPackage): Omit<Action, "actor" | "projectId" | "goalId"> {
  const fingerprint = `package:${ecosystem}:${name}:${doubts.toSorted().join(" ")}`;
  return {
    actionId: actions.addPackage.id,
    traits: doubts.length > 0 ? ["in-doubt"] : [],
    payload: { package: name },
    asking: { subject: { kind: "package", ecosystem, name, doubts }, fingerprint, standing: true },
  };
}

/** Each doubt names its package, so the sentence is enough to know it by. */
export function isDoubtAllowed(proposals: Proposal[], doubt: string): boolean {
  return proposals.some(
    ({ subject, state }) =>
      subject.kind === "package" && (state === "approved" || state === "used") && subject.doubts.includes(doubt),
  );
}
