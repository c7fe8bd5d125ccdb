import type { Finding } from "../../domain/gates/verdict";
import type { CheckRun } from "../../domain/goals/criterion";
import { limits } from "../../domain/goals/limits";
import { capitalised, count, quoted } from "../../wording/count";
import { headlineOf } from "../conclude";
import { defineGoalExamination } from "../examination";
import { flakeFinding, withFlakes } from "../flake-finding";
import type { Judgement } from "../gate";
import type { ProofEvidence } from "../work";

/** The owner's sentence is given whole. */
const longestQuote = limits.criterionCharacters;

export const examination = defineGoalExamination({
  gather: (work) => work.proof,
  judge: judgeProof,
});

export function judgeProof(evidence: ProofEvidence): Judgement {
  const faults = [...noChange(evidence), ...brokenFiles(evidence), ...brokenPromises(evidence), ...redChecks(evidence)];
  const findings = [...faults, ...unreadFiles(evidence), ...checksNotRun(evidence)];
  const flakes = evidence.promises.flatMap(({ id, text, now: { flake } }) =>
    flake ? flakeFinding(flake, id, `The promise ${quoted(text, longestQuote)}`) : [],
  );
  const status = faults.length > 0 ? "fail" : "could-not-check";
  return withFlakes(
    findings.length === 0 ? passed(evidence) : { status, headline: headlineOf(findings), findings },
    flakes,
  );
}

/** For checks that are green, but stay green however the new logic is broken. */
export function judgeTautologies(criteria: { number: number; text: string }[]): Judgement {
  const findings = criteria.map(({ number, text }) =>
    finding(
      `tautology#${number}`,
      `The check for ${quoted(text)} still passes when we break the work on purpose, so it proves nothing.`,
      "It stayed green with the new code's returns, conditions, statements and values broken in turn.",
    ),
  );
  return { status: "fail", headline: headlineOf(findings), findings };
}

function passed({ dueChecks, changedFiles, promises }: ProofEvidence): Judgement {
  const proven = dueChecks.filter(({ before }) => before?.outcome === "red").length;
  const headline =
    proven === 0
      ? `The builder really changed ${count(changedFiles.length, "file")}. No check on your list was due.`
      : `${capitalised(count(proven, "thing"))} on your list failed before the work and ${proven === 1 ? "passes" : "pass"} now.`;
  const ended = promises.filter(({ now }) => now.outcome !== "green");
  if (ended.length > 0) {
    const findings = ended.map(({ text, now }) => ({
      ...ranFinding("promise-ends", `This would end a promise: ${quoted(text, longestQuote)}.`, now),
      standing: "for-owner" as const,
    }));
    return { status: "warn", headline: `${headlineOf(findings)} Only you can allow that.`, findings };
  }
  const holding = promises.filter(({ now }) => !now.unreliable).length;
  const kept = holding > 0 ? ` ${capitalised(count(holding, "promise still holds", "promises still hold"))}.` : "";
  return { status: "pass", headline: headline + kept, findings: [] };
}

function noChange({ changedFiles, mayBeUnchanged }: ProofEvidence): Finding[] {
  if (changedFiles.length > 0 || mayBeUnchanged) return [];
  return [
    finding(
      "no-change",
      "The builder changed nothing in your app.",
      "No file differs from the last kept version, leaving aside checks and ignored files.",
    ),
  ];
}

function brokenFiles({ syntax }: ProofEvidence): Finding[] {
  return syntax.errors.map(({ file, line, message }) => ({
    ...finding("syntax", "The builder left a file that the computer cannot read.", message),
    file,
    line,
  }));
}

function unreadFiles({ syntax }: ProofEvidence): Finding[] {
  return syntax.unread.map((file) => ({
    ...finding(
      "unread",
      "We could not read one of the changed files.",
      "It could not be read as code, or it is past the size limit.",
    ),
    file,
  }));
}

function brokenPromises({ promises }: ProofEvidence): Finding[] {
  return promises
    .filter(({ now, isMeantToEnd }) => now.outcome === "red" && !isMeantToEnd)
    .map(({ text, now }) => ({
      ...ranFinding("promise-broken", `The work breaks a promise: ${quoted(text, longestQuote)}.`, now),
      fix: "Make that promise true again.",
    }));
}

function redChecks({ dueChecks }: ProofEvidence): Finding[] {
  return dueChecks
    .filter(({ now }) => now.outcome === "red")
    .map(({ text, before, now }) =>
      ranFinding(
        "criterion-red",
        [
          `${quoted(text)} ${before?.outcome === "green" ? "is no longer true" : "is not true yet"}.`,
          // Its picture shows a success.
          now.keptIn === "nowhere" && now.stoppedAt?.sentence,
        ]
          .filter(Boolean)
          .join(" "),
        now,
      ),
    );
}

/** Without both runs there is no proof, however green the second is. */
function checksNotRun({ dueChecks, promises }: ProofEvidence): Finding[] {
  return [
    ...dueChecks.filter(({ before, now }) => !before || [before.outcome, now.outcome].includes("could-not-check")),
    ...promises.filter(({ now, isMeantToEnd }) => now.outcome === "could-not-check" && !isMeantToEnd),
  ].map(({ text, now }) => {
    const [rule, opening] = now.unreliable
      ? ["unreliable", `The check for ${quoted(text)} is unreliable, so it proves nothing.`]
      : ["criterion-unchecked", `We could not check ${quoted(text)}.`];
    return ranFinding(rule, [opening, now.cause].filter(Boolean).join(" "), now);
  });
}

function ranFinding(rule: string, headline: string, { excerpt, picture, passing }: CheckRun): Finding {
  return { ...finding(rule, headline, excerpt), ...(picture && { picture }), ...(passing && { passing }) };
}

function finding(rule: string, headline: string, detail: string): Finding {
  return { rule, headline, detail, file: null, line: null };
}
