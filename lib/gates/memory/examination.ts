import type { FileChange } from "../../analysis/code/change";
import type { Finding } from "../../domain/gates/verdict";
import { oneOf } from "../../domain/one-of";
import { count, quoted } from "../../wording/count";
import { conclude } from "../conclude";
import { defineGoalExamination } from "../examination";
import type { Judgement } from "../gate";
import { notAmong } from "../introduced";

export const examination = defineGoalExamination({
  gather: (_, { change }) => change.files,
  judge: judgeNotes,
});

// Our own hand-offs are made from verdicts alone, so a file is the one way that a builder's word can reach the next.
const memoryFile = oneOf(
  /(^|\/)((progress|memory|memories|notes|lessons?([-_]learned)?|learnings|hand[-_]?(off|over)|scratchpad|agents|claude(\.local)?|gemini)\.(md|txt)|\.(cursor|windsurf|cline)rules)$/i,
  /(^|\/)(memory-bank|\.\w+\/(memory|memories|rules))\//i,
);

export function judgeNotes(files: FileChange[]): Judgement {
  const findings = files.filter(({ path }) => memoryFile.test(path)).flatMap(newNotes);
  return conclude(
    { findings, looked: files.length },
    {
      passed: `We looked at ${count(files.length, "file")}. The builder left no notes for the next one.`,
      nothingToCheck: "The builder wrote nothing.",
    },
  );
}

function newNotes({ path, before, after }: FileChange): Finding[] {
  const lines = (text = ""): string[] => text.split("\n").filter((line) => line.trim());
  const { added } = notAmong(lines(after?.text), lines(before?.text), (line) => line.trim());
  if (added.length === 0) return [];
  const headline = `The builder left notes in ${quoted(path)}, which later builders may trust. Nobody has checked them.`;
  return [
    { file: path, line: null, rule: "unverified-notes", headline, detail: added.slice(0, 5).join("\n").slice(0, 600) },
  ];
}
