import { expect, test } from "vitest";
import { tiers } from "../../domain/goals/autonomy";
import { tierWording } from "../../wording/goals/tiers";
import { planTier, tierForChange } from "./tier";

const sources = (count) => Array.from({ length: count }, (_, index) => `src/${index}.js`);
const tests = ["test/a.js", "test/b.js", "src/c.test.js", "checks/d.js"];
const edited = (paths, lines = 1) =>
  paths.map((path) => ({ path, change: "changed", linesAdded: lines, linesRemoved: lines }));

test.each([
  ["trivial", sources(1), "replace", { kept: true }],
  ["low", sources(2), "rename", { kept: true }],
  ["low", sources(1), "feature", {}],
  ["low", [...sources(2), ...tests], "feature", {}],
  ["standard", [], null, {}],
  ["standard", ["src/"], "feature", {}],
  ["standard", sources(1), "unclear", {}],
  ["standard", sources(3), "feature", {}],
  ["standard", sources(5), "feature", {}],
  ["high", sources(6), "feature", {}],
  ["high", sources(1), "Design", {}],
  ["critical", sources(1), "replace", { kept: true, critical: true }],
])("a plan is %s with %j, %s, %j", (tier, files, kind, facts) => {
  expect(planTier({ files, kind }, { kept: false, critical: false, ...facts })).toBe(tier);
});

test.each([
  ["trivial", []],
  ["trivial", [...edited(sources(1), 10), ...edited(tests, 500)]],
  ["low", edited(sources(1), 11)],
  ["low", [{ path: "logo.png", change: "removed", linesAdded: 0, linesRemoved: 0 }]],
  ["low", edited(sources(2))],
  ["standard", edited(sources(3))],
  ["high", edited(sources(6))],
])("a trivial task's change is %s (%#)", (tier, changed) => {
  expect(tierForChange("trivial", changed, false)).toBe(tier);
});

test.each(tiers)("%s never moves down, and blast radius makes it critical", (tier) => {
  expect(tierForChange(tier, edited(sources(1)), false)).toBe(tier);
  expect(tierForChange(tier, [], true)).toBe("critical");
});

test("only the tiers that tighten the dial speak of approval", () => {
  expect(tiers.filter((tier) => tierWording(tier).sentence.includes("approve"))).toEqual(["high", "critical"]);
});
