import type { SharedData } from "../../evidence/test-code/shared-data";
import type { Finding } from "../../model/verdict";
import { quoted } from "../../words/count";
import { finding } from "./finding";
import { pairByKey } from "./pair-off";
import { numbersOf, shapeOf } from "./relate-checks";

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
