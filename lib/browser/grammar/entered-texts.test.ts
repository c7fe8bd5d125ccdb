import { expect, test } from "vitest";
import { enteredBy } from "./entered-texts";
import { readSteps } from "./read-steps";

test.each([
  ["Your number", "5550001234", true],
  ["Mobile", "+44 7700 900123", true],
  ["Card number", "4242424242424242", false],
  ["Number of guests", "4", false],
  ["Day", "2031-03-16", false],
])("what is typed into “%s” as %s is looked for in the store: %s", (field, text, isLookedFor) => {
  expect(enteredBy(readSteps([`Type "${text}" into "${field}"`]).steps).entries.length > 0).toBe(isLookedFor);
});
