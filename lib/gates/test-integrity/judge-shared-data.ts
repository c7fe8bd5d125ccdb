import type { Finding } from "../../domain/gates/verdict";
import { quoted } from "../../wording/count";
import { pairByKey } from "./compare/pair-off";
import { numbersOf, shapeOf } from "./compare/relate-checks";
import { finding } from "./finding";
import type { SharedData } from "./read/shared-data";

export type SharedDataChange = { before: SharedData[]; after: SharedData[] };

/** Other numbers in the same places: tests that read as before are now given other input. */
export function judgeSharedData({ before, after }: SharedDataChange): Finding[] {
  const left = { old: before, now: after };
  const place = ({ file, name, tokens }: SharedData): string => `${file}\n${name}\n${shapeOf(tokens)}`;
  pairByKey(left, (data) => `${place(data)}\n${numbersOf(data.tokens)}`);
  return pairByKey(left, place).map(([old, { file, line, name, tokens, text }]) =>
    finding({
      kind: "check-changed",
      weight: "for-owner",
      file,
      line,
      about: `${name}\n${tokens}`,
      headline: `The tests that use ${quoted(name)} now try the app with other numbers.`,
      detail: `Data that tests share was rewritten.\nBefore: ${old.text}\nNow: ${text}`,
      fix: "Put the test data back as it was, and mend the app so that the tests pass.",
    }),
  );
}
