// Each word passes on an app that does the thing, and does not on one that nearly does.
import { describe, expect, test } from "vitest";
import { useSteps } from "../steps/fixtures/run";
import { actingCases } from "./fixtures/acting-cases";
import { factCases } from "./fixtures/fact-cases";
import { handedCases } from "./fixtures/handed-cases";
import { seeingCases } from "./fixtures/seeing-cases";

const { run } = useSteps();
const files = [{ name: "Our menu.txt", base64: btoa("Leek soup") }];
const cases = { ...actingCases, ...seeingCases, ...handedCases, ...factCases };

describe.concurrent.each(Object.entries(cases))("%s", (_, { steps, does, nearly, isAllLong }) => {
  const tagsOf = (index) => ({ tags: index === 0 && !isAllLong ? [] : ["long"] });

  for (const [index, [name, app]] of Object.entries(does).entries())
    test(`passes on an app that ${name}`, tagsOf(index), async () => {
      expect((await run(app, steps, { files })).excerpt).toMatch(/^Passed/);
    });

  for (const [index, [name, [app, sentence, outcome = "red"]]] of Object.entries(nearly).entries())
    test(`is ${outcome} on an app that ${name}`, tagsOf(index), async () => {
      expect(await run(app, steps, { files })).toMatchObject({
        outcome,
        stoppedAt: { sentence: expect.stringMatching(sentence) },
      });
    });
});
