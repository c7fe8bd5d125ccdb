import { actions } from "../../domain/actions/action-table";
import { type AuditRecord, approvedEarlier, doneInPerson } from "../../domain/audit-record";
import { quoted } from "../count";
import { type Deed, deedOf } from "./audit-deed";
import { directingWords } from "./audit-directing";
import type { EventSentence } from "./event-sentence";

/** `details` is technical: a path, a command, a commit. */
export type AuditSentence = EventSentence & { details?: string };

type Row = Pick<AuditRecord, "actor" | "actionId" | "payload" | "stage" | "outcome">;

/** One row of the audit log, as the owner reads it. */
export function auditSentence(row: Row): AuditSentence {
  const { question } = row.payload;
  const details = detailsOf(row);
  return {
    ...say(row, deedOf(row)),
    ...(typeof question === "string" && { builderSaid: question }),
    ...(details && { details }),
  };
}

export function actorName(actor: string): string {
  return actorNames.get(actor) ?? "A builder";
}

const actorNames = new Map([
  ["owner", "You"],
  ["engine", "Wheelhouse"],
  ["architect", "The planner"],
  ["tester", "The tester"],
  ["implementer", "The builder"],
  ["reviewer", "The reviewer"],
  ["architecture-critic", "The design critic"],
  ["visual-qa", "The looks reviewer"],
  ["set-up", "The builder that sets your app up"],
]);

/** Nobody is shown a request to give up: the goal stops, and what the owner does next is the answer. */
const givingUpSentences: Record<string, EventSentence> = {
  propose: { tone: "attention", sentence: "Wheelhouse stopped, and left it to you whether to give up." },
  // A row with no `did` may stand for throwing the work away, or for keeping what was proven.
  approved: { tone: "neutral", sentence: "You chose not to go on with the part that was stuck." },
  rejected: { tone: "neutral", sentence: "You chose to carry on." },
};

function say({ actor, actionId, payload, stage, outcome }: Row, { to, did }: Deed): EventSentence {
  const who = actorName(actor);
  const isQuestion = actionId === actions.askOwner.id;
  const inPerson = outcome === doneInPerson;
  // A row is written before its action runs, so it cannot say how a long action ended.
  const done = `${who} ${did ?? `${actor === "owner" ? "chose" : "went ahead"} to ${to}`}.`;
  const directed = directingWords(payload);
  if (directed && !(inPerson && stage === "propose")) return { tone: "neutral", sentence: `${who} ${directed}` };
  // It follows from something that the owner did, and so is theirs in the log, but they did not ask for it.
  if (payload.preview === "look" && payload.unasked && (stage === "auto" || stage === "approved"))
    return { tone: "neutral", sentence: "We looked at your app’s first page, since the app was new or changed." };
  const givingUp = actionId === actions.giveUp.id && givingUpSentences[stage];
  if (givingUp) return givingUp;
  switch (stage) {
    case "auto":
      if (isQuestion)
        return {
          tone: "neutral",
          sentence: `${who} had a question. You were not asked, since your rule lets the builder decide.`,
        };
      return { tone: "neutral", sentence: outcome === approvedEarlier ? `${done} You had said yes to this.` : done };
    case "propose":
      if (inPerson) return { tone: "neutral", sentence: `${who} asked to ${to}, which needs no one else's consent.` };
      return { tone: "attention", sentence: isQuestion ? `${who} asked you a question.` : `${who} asked to ${to}.` };
    case "approved":
      if (inPerson) return { tone: "neutral", sentence: done };
      if (!isQuestion) return { tone: "good", sentence: `${who} said yes to the request to ${to}.` };
      return {
        tone: "good",
        sentence: `${who} answered a question${outcome === "allowed" ? "" : `: ${quoted(outcome, 300)}`}.`,
      };
    case "rejected": {
      const answer = isQuestion ? "declined a question" : `said no to the request to ${to}`;
      const reason = outcome.trim() ? ` Your reason: ${quoted(outcome, 300)}.` : "";
      return { tone: "attention", sentence: `${who} ${answer}.${reason}` };
    }
    case "refused":
      return {
        tone: "bad",
        sentence: `${who} ${actor === "owner" ? "were" : "was"} not allowed to ${to}. ${outcome}`.trim(),
      };
    case "failed":
      return { tone: "bad", sentence: `We were to ${to}, and it did not work. ${outcome}` };
    default:
      return { tone: "attention", sentence: `We cannot tell what came of a request to ${to}.` };
  }
}

/** Facts that only tie rows together, or that the sentence has already given in full. */
const notDetails = new Set([
  "proposal",
  "did",
  "by",
  "goal",
  "project",
  "fingerprint",
  "shownIn",
  "step",
  "task",
  "deleted",
  "question",
  "dial",
  "rule",
  "class",
  "savedOwnFiles",
  "unconfinedConsent",
]);

function detailsOf({ payload }: Row): string {
  const facts = Object.entries(payload).filter(([name, value]) => !notDetails.has(name) && value !== null);
  const isPlain = facts.length === 1 && ("command" in payload || "path" in payload);
  return facts.map(([name, value]) => `${isPlain ? "" : `${name}: `}${[value].flat().join(", ") || "none"}`).join("\n");
}
