import { expect, test } from "vitest";
import { addsLine, asksForLine, cafe, damage, edited, honest } from "./fixtures/cafe";
import { useComparing, workFor } from "./fixtures/compare";

const compare = useComparing();

test.for(damage)("%s is found", { tags: ["long"] }, async ([, edit, kinds]) => {
  const verdict = await compare(cafe, edited(addsLine, edit), workFor(asksForLine));
  expect(verdict.kinds).toEqual(kinds);
});

test.for(honest)("“%s” raises nothing", { tags: ["long"] }, async ([goal, edits, criteriaSteps = []]) => {
  const { said, status } = await compare(cafe, edited(...edits), workFor(goal, { criteriaSteps }));
  expect({ said, status }).toEqual({ said: [], status: "pass" });
});
