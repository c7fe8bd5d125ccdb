import fc from "fast-check";
import { expect, test } from "vitest";
import { loopCaps } from "../model/loop-design";
import { readLimits, writeLimits } from "./read-limits";

test.each([
  ["maxDollars", ["$5", " 5 ", "5.00", "5,00", "US$ 5", "5 Dollars.", "5$", "＄５"], 5],
  ["maxDollars", ["$1,000", "1 000"], 1000],
  ["maxMinutes", ["2 hours", "2H", "120 min", "2:00", "2 hrs."], 120],
  ["maxMinutes", ["1h30", "1.5 hours", "1,5 h", "1 hour and 30 minutes"], 90],
  ["maxMinutes", ["half an hour"], 30],
  ["maxTokens", ["2.5 million", "2,500,000", "2500k tokens"], 2_500_000],
  ["maxIterations", ["20", "20 tries"], 20],
])("%s reads each of %j as %i", (key, typings, amount) => {
  for (const typed of typings)
    expect(readLimits({ [key]: typed }), typed).toEqual({ ok: true, value: { [key]: amount } });
});

test.each([
  [{ maxDollars: " " }, "It cannot be switched off."],
  [{ maxDollars: "€5" }, "We cannot read “€5”"],
  [{ maxDollars: "-5" }, "We cannot read"],
  [{ maxDollars: "0" }, "out of range"],
  [{ maxDollars: "9".repeat(100_000) }, "We cannot read"],
  [{ maxMinutes: "2" }, "We cannot read “2” as a limit on time."],
  [{ maxIterations: "101" }, "out of range"],
  [{ maxIterations: "2.5" }, "We cannot read"],
])("a limit that cannot be used is refused with its cause (%#)", (typed, cause) => {
  expect(readLimits(typed).problem.cause).toContain(cause);
});

test("limits that are shown and saved again stay as they were", () => {
  const limits = fc.record({
    maxDollars: fc.integer({ min: 1, max: 1_000_000 }).map((cents) => cents / 100),
    maxMinutes: fc.integer(loopCaps.minutes),
    maxTokens: fc.integer({ min: loopCaps.tokens.min, max: 2_000_000_000 }),
    maxIterations: fc.integer(loopCaps.iterations),
    maxRepeats: fc.integer(loopCaps.repeats),
  });
  fc.assert(
    fc.property(limits, (value) => void expect(readLimits(writeLimits(value))).toEqual({ ok: true, value })),
    { seed: 1, numRuns: 500 },
  );
});
