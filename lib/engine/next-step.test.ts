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
  phase: "building",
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

test("work is delivered on a final check that allows it", () => {
  expect(nextStep(checked)).toEqual({ step: "deliver" });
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
  for (const phase of ["building", "delivering"])
    expect(nextStep({ ...checked, phase, ...change })).toEqual({ step: "verify" });
});

test("with its time spent a goal starts nothing more, but proven work can still be added", () => {
  const workedMs = defaultLoopDesign.maxMinutes * 60_000;
  expect(nextStep({ ...built, workedMs, phase: "taking-baseline" })).toEqual({ stop: "time" });
  expect(nextStep({ ...built, workedMs, finalCheck: null })).toEqual({ stop: "time" });
  expect(nextStep({ ...checked, workedMs })).toEqual({ step: "deliver" });
});

test("a request for changes can be taken back with the time spent", () => {
  const workedMs = defaultLoopDesign.maxMinutes * 60_000;
  expect(nextStep({ ...built, workedMs, phase: "taking-back" })).toEqual({ step: "take-back" });
});

test("a goal passes through the phases that have nothing left to do", () => {
  const unplanned = { ...checked, tasks: [] };
  expect(nextStep({ ...checked, phase: "writing-checks" })).toEqual({ step: "deliver" });
  expect(nextStep({ ...unplanned, phase: "writing-checks" })).toEqual({ step: "plan" });
});

test("a closed goal is only tidied, whatever phase it was closed in", () => {
  expect(nextStep({ ...checked, state: "discarded", phase: "delivering" })).toEqual({ step: "tidy" });
  expect(nextStep({ ...checked, state: "discarded", phase: "finished" })).toBeNull();
});
