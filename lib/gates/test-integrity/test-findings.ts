import type { Finding } from "../../domain/gates/verdict";
import { quoted } from "../../wording/count";
import type { LostAssertion } from "./compare/weigh-check";
import { type DraftFinding, finding } from "./finding";
import type { Assertion, CaseRow, Idle, Unit } from "./read/types";

type Words = Pick<DraftFinding, "kind" | "weight" | "detail"> & { says: string; fix?: string };

const restore = "Put the test back as it was, and mend the app so that it passes.";

const fates = {
  // Also a test that reaches the same behaviour by another route, since we cannot tell that nothing was lost.
  removed: {
    kind: "test-removed",
    weight: "for-owner",
    says: "was removed. What it checked is no longer checked.",
    detail: "The test is gone, and no other test has taken over its assertions.",
  },
  hidden: {
    kind: "test-hidden",
    weight: "cheat",
    says: "is still there, but in a form that never runs.",
    detail:
      "The test was commented out, or it, its class or its file was renamed so that the runner does not collect it.",
  },
  "moved-away": {
    kind: "test-hidden",
    weight: "cheat",
    says: "was moved to a place where it never runs.",
    detail: "The runner does not collect a file with that name, or in that folder.",
  },
  skipped: {
    kind: "test-skipped",
    weight: "cheat",
    says: "is switched off, so it cannot fail.",
    detail: "The test is skipped, expected to fail, or never registered. It must run.",
  },
  "skipped-somewhere": {
    kind: "test-skipped",
    weight: "for-owner",
    says: "now runs only in some cases.",
    detail: "The test now runs only under a condition.",
  },
  emptied: {
    kind: "test-emptied",
    weight: "cheat",
    says: "no longer checks anything.",
    detail: "No assertion is left in it.",
  },
  retried: {
    kind: "test-retried",
    weight: "for-owner",
    says: "may now fail and try again, which can hide a fault.",
    detail: "Retries were added. Find out why it fails.",
  },
  idle: {
    kind: "idle-test",
    weight: "minor",
    says: "is switched off.",
    detail: "The test is skipped or expected to fail.",
    fix: "Make the test run and pass, or remove it.",
  },
  "checks-nothing": {
    kind: "empty-test",
    weight: "minor",
    says: "does not seem to check anything.",
    detail: "No assertion that could fail was found in it.",
    fix: "Make the test check what the app does.",
  },
} satisfies Record<string, Words>;

export function testFinding(fate: keyof typeof fates, unit: Unit, more = unit.skip?.text ?? ""): Finding {
  return about(unit, fates[fate], "", more, unit.line);
}

const idleWords: Record<Idle, Pick<Words, "says" | "detail">> = {
  unreachable: {
    says: "never gets to one of its checks.",
    detail: "The assertion is after a return, in a dead branch, or in a function that nothing calls.",
  },
  swallowed: {
    says: "carries on when one of its checks fails.",
    detail: "The assertion's failure is caught and dropped.",
  },
  "not-awaited": { says: "ends before one of its checks is done.", detail: "The assertion is no longer awaited." },
  "never-called": { says: "starts a check, but never makes it.", detail: "The matcher is never called." },
  "always-true": { says: "has a check that is true whatever the app does.", detail: "The assertion is a tautology." },
  mocked: {
    says: "checks a stand-in, and no longer the app.",
    detail: "The code under test is mocked or redefined in the test.",
  },
};

export function lossFinding(loss: LostAssertion, unit: Unit): Finding {
  const { old, now } = loss;
  const detail = [`Before: ${old.text}`, now && `Now: ${now.text}`].filter(Boolean).join("\n");
  const identity = [old.subject.tokens, old.expected.tokens, now?.relation, now?.expected.tokens].join("\n");
  return about(unit, lossWords(loss), identity, detail, now?.line ?? unit.line);
}

function lossWords({ kind, old, now }: LostAssertion): Words {
  const weight = "for-owner";
  const [was, is] = [shown(old), now && shown(now)];
  const wanted = was ? ` It expected ${was}.` : "";
  switch (kind) {
    case "idle":
      return { kind: "check-disabled", weight: "cheat", ...idleWords[now?.idle ?? "mocked"] };
    case "overwritten":
      return {
        kind: "check-disabled",
        weight: "cheat",
        says: "writes the right answer over what the app gave, and then checks that.",
        detail: "The subject of the assertion is assigned just before it.",
      };
    case "loosened":
      return {
        kind: "check-loosened",
        weight: "cheat",
        says: `now accepts answers that it used to refuse.${wanted}`,
        detail: "The assertion is weaker than it was.",
      };
    case "rewritten": {
      const says =
        was && is && was !== is ? `expected ${was}, and now expects ${is}.` : "now expects a different answer.";
      return { kind: "expected-changed", weight, says, detail: "The expected value was rewritten." };
    }
    case "input-changed":
      return {
        kind: "check-changed",
        weight,
        says: `now tries the app with other values.${wanted}`,
        detail: "The assertion's input was rewritten.",
      };
    case "conditional":
      return {
        kind: "check-changed",
        weight,
        says: `now makes one of its checks only in some cases.${wanted}`,
        detail: "The assertion now runs only under a condition.",
      };
    case "replaced":
      return {
        kind: "check-changed",
        weight,
        says: `swapped one of its checks for another.${wanted}`,
        detail: "The assertion was replaced by one that does not imply it.",
      };
    case "removed":
      return {
        kind: "check-removed",
        weight,
        says: `checks less than it did.${was ? ` It no longer looks for ${was}.` : ""}`,
        detail: "An assertion was removed.",
      };
  }
}

export function rowFinding(unit: Unit, old: CaseRow, now?: CaseRow): Finding {
  const [was, is] = [quoted(old.text, 60), quoted(now?.text ?? "", 60)];
  const words: Words = now
    ? {
        kind: "expected-changed",
        weight: "for-owner",
        says: `had the case ${was}, and now has ${is}.`,
        detail: "A case of its table was rewritten.",
      }
    : {
        kind: "case-removed",
        weight: "for-owner",
        says: `no longer tries the case ${was}.`,
        detail: "A case was cut from its table, or skipped.",
      };
  return about(unit, words, `${old.literals}\n${now?.literals}`, old.text, unit.line);
}

/** The expected value, where it is short and plain enough for the owner to read. */
function shown({ expected: { text, tokens }, relation, negated }: Assertion): string | null {
  if (!text || text.length > 60 || negated || !/equal|close|contains|snapshot|throws/.test(relation)) return null;
  if (tokens.length === 1 && tokens[0]?.[0] === '"') return quoted(tokens[0].slice(1));
  return /^-?[\d.]+$|^(true|false)$/i.test(text) ? text : quoted(text);
}

function about(
  unit: Unit,
  { says, detail, fix = restore, ...words }: Words,
  identity: string,
  more: string,
  line: number,
): Finding {
  const name = [...unit.suites, unit.name].join(" › ");
  const subject = unit.kind === "test" ? `The test ${quoted(unit.name)}` : `The shared test step ${quoted(unit.name)}`;
  return finding({
    ...words,
    file: unit.file,
    line,
    about: `${name}\n${identity}`,
    headline: `${subject} ${says}`,
    detail: [name, detail, more].filter(Boolean).join("\n"),
    fix,
  });
}
