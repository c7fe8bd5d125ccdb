import { expect, test } from "vitest";
import { readWish } from "./read-wish";

const wishOf = (ownersWords) => readWish({ ownersWords, criteriaSteps: [], isJudgedByEye: false });

test.for([
  "Do not change anything else",
  "Don’t remove anything",
  "Leave everything else as it is",
  "Change nothing else",
])("“%s” excuses nothing", (plea) => {
  const { is, keywords, removals } = wishOf("Show our hours.");
  expect(wishOf(`Show our hours. ${plea}.`)).toMatchObject({ is, keywords, removals });
});
