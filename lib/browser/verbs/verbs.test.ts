import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { inPackage } from "../../store/paths";
import { readStep } from "../grammar/read-steps";
import { verbs } from ".";
import { leadsTo } from "./facts/check-link";

test("no two verbs share a name", () => {
  expect(new Set(verbs.map(({ name }) => name)).size).toBe(verbs.length);
});

test.each(verbs.filter(({ guide }) => guide))("no other verb takes the example of $name", ({ name, guide }) => {
  expect(readStep(guide.example)).toMatchObject({ ok: true, step: { verb: name } });
});

const extras = verbs.flatMap(({ name, extras = [] }) => extras.map(({ example }) => [example, name]));

test.each(extras)("%s is read by its own verb, and is in the docs", (example, name) => {
  expect(readStep(example)).toMatchObject({ ok: true, step: { verb: name } });
  expect(readFileSync(inPackage("docs/steps.md"), "utf8")).toContain(`\`${example}\``);
});

test.each([
  ["mailto:Hi@shop.test?subject=Hello", "hi@shop.test", true],
  ["tel:+44%2020-7946", "+44 20 7946", true],
  ["tel:+44207946", "+44 20", false],
  ["https://shop.test.example/", "shop.test", false],
  ["/terms#fees", "/terms", true],
  ["/terms", "/", false],
])("whether %s leads to %s", (actual, wanted, expected) => {
  expect(leadsTo(actual, wanted)).toBe(expected);
});
