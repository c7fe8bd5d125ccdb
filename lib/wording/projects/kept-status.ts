import type { Problem } from "../../domain/problem";
import { type CopyFacts, type Keeping, mostKeptMegabytes } from "../../domain/projects/kept-data";
import { quoted } from "../count";

export type KeptWarning = { title: string; lines: string[]; details?: string };

export type KeptStatus = {
  isOn: boolean;
  hasEntries: boolean;
  /** What the running copy started with. */
  startedWith: string | null;
  sentence: string;
  warnings: KeptWarning[];
};

type Standing = {
  keeping: Keeping | null;
  facts: CopyFacts | null;
  isLive: boolean;
  isInMemory: boolean;
  hasLiveData: boolean;
};

const inMemory = "An app that holds its data only in its memory loses it when it stops, so we cannot keep it.";
const apartFromLive = "This is only about the copy’s own files and your browser, and not about your live data.";
const askToStore = "To change that, start a goal that says the app must store what you enter.";

export function keptStatus(standing: Standing, when: (at: number) => string): KeptStatus {
  const { keeping, facts, isLive } = standing;
  const savedAt = keeping?.hasEntries ? keeping.savedAt : null;
  const given = facts?.given?.carried.kind === "carried" ? facts.given : null;
  const startedWith = given
    ? `This copy started with what you had entered by ${when(given.savedAt)}.`
    : "This copy started with none of your own entries.";
  const isSaving = !isLive || (facts?.standsOn === keeping?.savedAt && facts?.given?.carried.kind !== "set-aside");
  const lastSave =
    savedAt === null
      ? "Nothing is kept so far."
      : `The last save was at ${when(savedAt)}, and the next copy starts with it.`;
  const sentence = keeping
    ? `${isSaving ? `We keep what you enter, up to ${mostKeptMegabytes} MB. ` : ""}${lastSave}`
    : `What you enter goes when the copy stops. We can keep up to ${mostKeptMegabytes} MB of it for the next copy, even of a newer version.`;
  return {
    isOn: keeping !== null,
    hasEntries: savedAt !== null,
    startedWith: isLive && (keeping || given) ? startedWith : null,
    sentence: standing.hasLiveData ? `${apartFromLive} ${sentence}` : sentence,
    warnings: warningsFor(standing).filter((warning) => warning !== null),
  };
}

function warningsFor({ keeping, facts, isLive, isInMemory }: Standing): (KeptWarning | null)[] {
  const memory = isInMemory ? { title: "Your app does not store its data.", lines: [inMemory, askToStore] } : null;
  // That its last save failed still matters once it has stopped.
  const failed = keeping && facts?.problem && keeping.savedAt === facts.standsOn ? notSaved(facts.problem) : null;
  if (!facts || !isLive) return [failed, memory];
  const { failedSample, given, storesNothing, usesOwnDatabase, standsOn } = facts;
  const carried = given?.carried;
  return [
    failed,
    keeping && keeping.savedAt !== standsOn
      ? overtaken
      : carried?.kind === "set-aside" && keeping
        ? setAside(carried.why)
        : null,
    carried?.kind === "carried" && carried.leftOut.length > 0
      ? { title: "Not all that you entered fits this version.", lines: carried.leftOut }
      : null,
    memory ??
      (keeping && storesNothing && !usesOwnDatabase
        ? { title: "Your app has stored nothing that you typed so far.", lines: [inMemory, askToStore] }
        : null),
    keeping && usesOwnDatabase
      ? {
          title: "Your app also stores things in a database in your browser.",
          lines: ["We cannot keep those for the next copy."],
        }
      : null,
    failedSample
      ? {
          title: `This copy started without the sample data ${quoted(failedSample)}.`,
          lines: [
            "The steps that put it in did not work on this version. You can still try the copy, and enter your own.",
          ],
        }
      : null,
  ];
}

const overtaken: KeptWarning = {
  title: "What you enter in this copy is not being kept.",
  lines: [
    "The kept entries have changed since it started: another copy saved some, or you threw them away.",
    "Stop this copy and start a new one to go on from there.",
  ],
};

const setAsideTitles = {
  "did-not-start": "This version did not start with what you entered before.",
  wiped: "This version clears what you entered each time that it starts.",
  unreadable: "We could not load what you entered before.",
};

function setAside(why: keyof typeof setAsideTitles): KeptWarning {
  return {
    title: setAsideTitles[why],
    lines: [
      "So this copy runs without it. We still have it all, for the next version.",
      "What you enter in this copy is not kept. To keep new entries, throw the old ones away.",
    ],
  };
}

function notSaved({ cause, next, details }: Problem): KeptWarning {
  return { title: "Your latest entries are not kept.", lines: [cause, next], details };
}
