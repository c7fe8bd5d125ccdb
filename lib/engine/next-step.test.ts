import { expect, test } from "vitest";
import { noUsage } from "../domain/builders/builder";
import { newCriterion } from "../domain/goals/criterion";
import { scopeOf } from "../domain/goals/final-check";
import { defaultLoopDesign } from "../domain/goals/loop-design";
import { nextStep } from "./next-step";

const check = { kind: "steps", author: "owner", steps: ["Open /", 'See "Rye"'] };
const rye = { ...newCriterion(1, "Rye is sold", check), before: { outcome: "red" }, after: { outcome: "green" } };
const verdict = (id, status) => ({ id, status, blocking: true, findings: [] });
const specWith = (test) => ({ parts: [{ folder: ".", commands: { test } }] });
const built = {
  state: "working",
  workspace: { base: "old", head: "new", spec: specWith("npm test") },
  baseline: {},
  criteria: [rye],
  tasks: [{ number: 1, criteria: [1, 2], state: "kept", tier: "low", ready: true }],
  attempts: [],
  design: defaultLoopDesign,
  usage: noUsage,
  workedMs: 0,
};
const finalCheck = { commit: "new", scope: scopeOf(built), verdicts: [verdict("proof", "pass")], files: [] };
const checked = { ...built, finalCheck };
const saying = (...verdicts) => ({ finalCheck: { ...finalCheck, verdicts } });

test("work is delivered on a final check that allows it, also one that was stored with no scope", () => {
  expect(nextStep(checked)).toEqual({ step: "deliver" });
  expect(nextStep({ ...built, finalCheck: { ...finalCheck, scope: undefined } })).toEqual({ step: "deliver" });
});

test.each([
  ["failed", saying(verdict("proof", "pass"), verdict("secrets", "fail"))],
  ["could not check", saying(verdict("proof", "could-not-check"))],
  ["holds no proof", saying()],
  ["was of another commit", { workspace: { ...built.workspace, head: "newer" } }],
  ["was on another base", { workspace: { ...built.workspace, base: "older" } }],
  ["ran other commands", { workspace: { ...built.workspace, spec: specWith("npm run unit") } }],
  ["lacked a criterion", { criteria: [rye, { ...rye, number: 2 }] }],
  ["was of other words", { criteria: [{ ...rye, text: "Spelt is sold" }] }],
  ["ran other steps", { criteria: [{ ...rye, check: { ...check, steps: ["Open /"] } }] }],
  ["had its passes voided", { criteria: [{ ...rye, after: null }] }],
])("a final check that %s is made again", (_, change) => {
  expect(nextStep({ ...checked, ...change })).toEqual({ step: "verify" });
});

test("with its time spent a goal starts nothing more, but proven work can still be added", () => {
  const workedMs = defaultLoopDesign.maxMinutes * 60_000;
  expect(nextStep({ ...built, workedMs, baseline: null })).toEqual({ stop: "time" });
  expect(nextStep({ ...built, workedMs, finalCheck: null })).toEqual({ stop: "time" });
  expect(nextStep({ ...checked, workedMs })).toEqual({ step: "deliver" });
});

test("a request for changes can be taken back with the time spent", () => {
  const workedMs = defaultLoopDesign.maxMinutes * 60_000;
  expect(nextStep({ ...built, workedMs, earlierRound: { isWanted: true } })).toEqual({ step: "take-back" });
});
