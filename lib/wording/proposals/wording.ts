import type { ProposalSubject } from "../../domain/goals/proposal";

export type ProposalWording = {
  title: string;
  /** Fits "We asked if we may ...". */
  request: string;
  question: string;
  effect: string;
  reason: string;
  risk: string;
  undo: string;
  ifDeclined: string;
  recommendation: string;
  /** So that the button that stands out is never the one that we advise against. */
  advisesNo?: boolean;
  approveLabel: string;
  declineLabel: string;
};

export type SubjectOf<Kind> = Extract<ProposalSubject, { kind: Kind }>;

export const onlyInCopy = "Yes. This happens in a copy. Until you add the work to your app, you can throw it all away.";
