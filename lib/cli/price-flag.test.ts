import { expect, test } from "vitest";
import { readPrice } from "../wording/typed/read-price";
import { readPriceFlag } from "./price-flag";

test.each([
  ["0,0", 0, 0],
  ["3,15", 3, 15],
  ["$0.075, $1.250", 0.075, 1.25],
  ["1,200", 1, 200],
])("--price %s", (typed, input, output) => {
  expect(readPriceFlag(typed).value).toEqual({ input, output });
});

test.each([
  ["3", "two amounts"],
  ["1,5,7,5", "two amounts"],
  ["3,", "written is empty"],
  ["-1,2", "We cannot read “-1”"],
  ["€1,€2", "US dollars"],
  ["3,5000", "over $1,000"],
])("--price %s is refused", (typed, cause) => {
  expect(readPriceFlag(typed).problem.cause).toContain(cause);
});

test("a price is read as a price list gives it", () => {
  expect(readPrice({ input: "0,25", output: "$1.50 / 1M tokens" }).value).toEqual({ input: 0.25, output: 1.5 });
});
