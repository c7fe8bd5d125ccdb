import fc from "fast-check";
import { expect, test } from "vitest";
import { loopCaps } from "../../domain/goals/loop-design";
import { readLimits, writeLimits } from "./read-limits";

test.each([
  ["maxDollars", ["$5", " 5 ", "5.00", "5,00", "US$ 5", "5 Dollars.", "5$", "＄５"], 5],
  ["maxDollars", ["$1,000", "1 000", "1\u202f000", "1'000", "1.000,00", "1,000.00", "$1k", "a thousand dollars"], 1000],
  ["maxDollars", ["five dollars", "Five", "$5 max", "max $5", "up to 5 bucks", "no more than USD 5, please"], 5],
  ["maxDollars", ["50 cents", "50c", "50¢", "fifty cents", "half a dollar", ".5", "0,50", "0.500"], 0.5],
  ["maxDollars", ["1,50", "a dollar fifty", "one dollar and 50 cents", "a buck and a half", "150 cents"], 1.5],
  ["maxDollars", ["a hundred and twenty-five dollars", "one hundred twenty five"], 125],
  ["maxMinutes", ["two hours", "a couple of hours", "2 hours max", "at most 2h"], 120],
  ["maxMinutes", ["an hour and a half", "one and a half hours", "1½ hours", "1 1/2 hours", "ninety minutes"], 90],
  ["maxMinutes", ["1h 30m", "1 hr, 30 min.", "1:30", "one hour thirty", "5400 seconds"], 90],
  ["maxMinutes", ["a half hour", "half-hour", "½ hour", "thirty mins"], 30],
  ["maxMinutes", ["three quarters of an hour", "forty-five minutes"], 45],
  ["maxMinutes", ["a day", "twenty-four hours"], 1440],
  ["maxTokens", ["two and a half million", "2.500.000", "2 500 000", "2,5m"], 2_500_000],
  ["maxTokens", ["half a million", "five hundred thousand tokens"], 500_000],
  ["maxIterations", ["twenty tries", "up to 20"], 20],
  ["maxRepeats", ["twice", "two times"], 2],
  ["maxMinutes", ["2 hours", "2H", "120 min", "2:00", "2 hrs."], 120],
  ["maxMinutes", ["1h30", "1.5 hours", "1,5 h", "1 hour and 30 minutes"], 90],
  ["maxMinutes", ["half an hour"], 30],
  ["maxTokens", ["2.5 million", "2,500,000", "2500k tokens"], 2_500_000],
  ["maxIterations", ["20", "20 tries"], 20],
])("%s reads each of %j as %d", (key, typings, amount) => {
  for (const typed of typings)
    expect(readLimits({ [key]: typed }), typed).toEqual({ ok: true, value: { [key]: amount } });
});

test.each([
  [{ maxDollars: " " }, "It cannot be switched off."],
  [{ maxDollars: "€5" }, "We cannot read “€5”"],
  ...["5 euros", "£5", "C$5", "500円", "ten quid", "5 CAD"].map((maxDollars) => [
    { maxDollars },
    "We count in US dollars",
  ]),
  [{ maxDollars: "$1.000" }, "It could mean 1 or 1000."],
  [{ maxTokens: "10.000" }, "It could mean 10 or 10000."],
  [{ maxMinutes: "1.500 min" }, "It could mean 1.5 or 1500."],
  ...["two fifty", "1 0", "1,00,0", "5 or 10", "1.2.3", "5 hours"].map((maxDollars) => [
    { maxDollars },
    "We cannot read",
  ]),
  [{ maxMinutes: "30 seconds" }, "out of range"],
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
