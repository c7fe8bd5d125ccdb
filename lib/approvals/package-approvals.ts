import type { Proposal, ProposalSubject } from "../model/proposal";
import type { Asking } from "./act";

type DoubtedPackage = Omit<Extract<ProposalSubject, { kind: "package" }>, "kind">;

/** A yes covers these doubts about this package, for the rest of the goal. A new doubt is a new question. */
export function askingAboutPackage({ ecosystem, name, doubts }: DoubtedPackage): Asking {
  const fingerprint = `package:${ecosystem}:${name}:${doubts.toSorted().join(" ")}`;
  return { subject: { kind: "package", ecosystem, name, doubts }, fingerprint, standing: true };
}

/** Each doubt names its package, so the sentence is enough to know it by. */
export function isDoubtAllowed(proposals: Proposal[], doubt: string): boolean {
  return proposals.some(
    ({ subject, state }) =>
      subject.kind === "package" && (state === "approved" || state === "used") && subject.doubts.includes(doubt),
  );
}
