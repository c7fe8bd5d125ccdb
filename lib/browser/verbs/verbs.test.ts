import { expect, test } from "vitest";
import { readStep } from "../grammar/read-steps";
import { verbs } from ".";

test("no two verbs share a name", () => {
  expect(new Set(verbs.map(({ name }) => name)).size).toBe(verbs.length);
});

test.each(verbs.filter(({ guide }) => guide))("no other verb takes the example of $name", ({ name, guide }) => {
  expect(readStep(guide.example)).toMatchObject({ ok: true, step: { verb: name } });
});
