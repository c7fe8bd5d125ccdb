import { type LiveProblem, mostLiveProblems, type SignalLoss, textsOf } from "../../domain/live/live-problem";
import { count, quoted } from "../count";

type Named = Pick<LiveProblem, "kind" | "subject">;

export function problemTitle({ kind, subject }: Named): string {
  return {
    down: "Your home page does not open.",
    errors: "Many visits to your site fail.",
    page: `Your site links to ${quoted(subject)}, which does not open.`,
    promise: `This promise no longer holds on your live site: ${quoted(subject)}.`,
    log: "Your site’s log shows an error.",
    report: "A fault was reported.",
  }[kind];
}

/** A builder takes a goal as the owner's word, so what was logged or reported is never part of it. */
export function fixingWords({ kind, subject }: Named): { goal: string; criterion: string } {
  const page = quoted(subject, 300);
  const causeIsGone = "What led to this fault can now be done, and the fault does not come back.";
  return {
    down: {
      goal: "Find out why the home page of the live site does not open, and mend it.",
      criterion: "The home page opens with no error.",
    },
    errors: {
      goal: "Find out why some visits to the live site fail, and mend it.",
      criterion: "The cause of the failed visits is gone, and a test shows it.",
    },
    page: {
      goal: `Mend the link to ${page}, which does not open on the live site.`,
      criterion: `The page ${page} opens, or nothing links to it any more.`,
    },
    promise: { goal: `Make this hold on the live site again: ${quoted(subject, 500)}.`, criterion: subject },
    log: { goal: "Mend the error that the live site’s log shows.", criterion: causeIsGone },
    report: { goal: "Mend the fault that was reported on the live site.", criterion: causeIsGone },
  }[kind];
}

/** Null when every text that it came with was kept. */
export function unkeptSentence({ unkept }: Pick<LiveProblem, "unkept">): string | null {
  return unkept ? `It came ${count(unkept, "more time")} in other words, which we had no room to keep.` : null;
}

/** All that was seen of a problem, for its goal. */
export function reportedText(problem: Pick<LiveProblem, "details" | "variants" | "unkept">): string | null {
  const unkept = unkeptSentence(problem);
  return [...textsOf(problem), ...(unkept ? [`[${unkept}]`] : [])].join("\n\n") || null;
}

/** Null when nothing was dropped. */
export function droppedSentence(lost: Record<SignalLoss, number>): string | null {
  const [problems, restarts] = [lost["problems-let-go"], lost["log-restarts"]];
  const megabytes = Math.max(1, Math.round(lost["log-kilobytes-unread"] / 1000));
  const sentences = [
    problems > 0 &&
      `The list was full, so we let ${count(problems, "problem")} go. It holds the top ${mostLiveProblems}.`,
    lost["log-kilobytes-unread"] > 0 &&
      `Your log held too much for one look, so we did not read ${megabytes.toLocaleString("en")} MB of its older lines.`,
    restarts > 0 &&
      `Your log was emptied or replaced ${count(restarts, "time")}. We may have missed its last lines before that.`,
  ].filter(Boolean);
  return sentences.join(" ") || null;
}
