import { describe } from "vitest";
import { cases } from "./cases";
import { testSupervision } from "./test-supervision";

/** A few short goals of the thousand, which between them have every builder, and reach every rung and every cap. */
const sample = [4, 7, 10, 11, 16, 18, 34, 52, 62, 64, 87, 102, 107, 136, 348, 390, 420, 519, 608];

describe("a sample of the thousand", { tags: ["long"] }, () =>
  testSupervision(
    sample.map((index) => cases[index]),
    { done: 4, ofEachBuilder: 0, triesOfASoundBuilder: 3 },
  ),
);
