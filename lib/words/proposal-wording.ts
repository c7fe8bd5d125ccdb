import type { ChangedFile, Proposal } from "../model/proposal";
import { count, quoted } from "./count";

export type ProposalWording = {
  title: string;
  question: string;
  effect: string;
  reason: string;
  risk: string;
  undo: string;
  ifDeclined: string;
  recommendation: string;
  approveLabel: string;
  declineLabel: string;
};

/** All that the owner needs to judge a proposal. It comes from what would really happen, never from a model. */
export function proposalWording({ subject }: Pick<Proposal, "subject">): ProposalWording {
  switch (subject.kind) {
    case "add-work":
      return {
        title: "Add the work to your app",
        question: "May we add this work to your app?",
        effect: `We will ${describeFiles(subject.files)} in your app.`,
        reason: "So far the work is only in a copy. Your own app changes only when you say so.",
        risk: "The checks cover what you listed and what your app already tests. They can miss other things.",
        undo: "Your app's history keeps the version from before. To change it back, start a new goal.",
        ifDeclined: "Your app stays as it is.",
        recommendation: "Read what was not checked. If that is fine with you, add it.",
        approveLabel: "Add to my app",
        declineLabel: "Do not add it",
      };
    case "share-file":
      return {
        title: `Use a copy of ${quoted(subject.path)}`,
        question: `May the checks use a copy of your private file ${quoted(subject.path)}?`,
        effect: "We will put a copy of the file where the work is done. It is never saved with the work.",
        reason: "Some of your app's own checks fail without it, and it looks like a file that they need.",
        risk: "The builder could read it, so what is in it could reach the company that runs the builder.",
        undo: "You can stop sharing it in this project's settings. What was read cannot be taken back.",
        ifDeclined: "We go on without it. The checks that need it will keep failing, so they will guard nothing.",
        recommendation:
          "Say yes if it holds only test settings. Say no if it holds keys to real money or real customer data.",
        approveLabel: "Use a copy of this file",
        declineLabel: "Go on without it",
      };
  }
}

function describeFiles(files: ChangedFile[]): string {
  const verbs = { changed: "change", added: "add", removed: "remove" } as const;
  const parts = Object.entries(verbs).flatMap(([change, verb]) => {
    const amount = files.filter((file) => file.change === change).length;
    return amount > 0 ? [`${verb} ${count(amount, "file")}`] : [];
  });
  return new Intl.ListFormat("en-GB").format(parts) || "change no files";
}
