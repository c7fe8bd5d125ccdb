import { expect, test } from "vitest";
import { offersSetUp } from "./offers-set-up";

const troubled = (kind) => ({ firstPage: { trouble: { obstacle: { kind } } } });

test.each([
  [{ look: troubled("tables") }, true],
  [{ look: { problem: { remedy: "project-settings" } } }, true],
  [{ look: troubled("host") }, false],
  [{ look: troubled("unknown"), missing: {} }, false],
  [{ look: troubled("unknown"), billing: null }, false],
  [{ look: { problem: { remedy: "computer" } } }, false],
])("with %j, a notice makes the offer: %s", (found, expected) => {
  expect(Object.values(offersSetUp({ billing: "You pay by use.", ...found })).includes(true)).toBe(expected);
});
