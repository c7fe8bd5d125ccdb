import { expect, test } from "vitest";
import { readStep, readSteps } from "../../grammar/read-steps";
import { writeStep } from "../../grammar/write-step";

test.each([
  ["switch to visitor Ben", 'Switch to the visitor "Ben"'],
  ["Switch back to the first visitor", "Switch to the first visitor"],
  ['Switch to the visitor "first visitor"', 'Switch to the visitor "first visitor"'],
  ["Log in as “Olive Oyl”", 'Sign in as "Olive Oyl"'],
  ["Sign in as the test user", "Sign in"],
  ["start with the set-up 'Ada’s class'", `Start with "Ada's class"`],
  ["restart the server", "Restart the app"],
  ["It is 2031-03-16", "It is 2031-03-16 12:00"],
  ["It is 2031-03-16T09:05:30", "It is 2031-03-16 09:05:30"],
  ["It's now Sunday, the 16th of March 2031 at 9:30 p.m.", "It is 2031-03-16 21:30"],
  ["It is March 16, 2031, 12am", "It is 2031-03-16 00:00"],
  ["It is 10:00 on 16 Mar 2031", "It is 2031-03-16 10:00"],
  ['It is "16/03/2031 midnight"', "It is 2031-03-16 00:00"],
  ["It is 3/16/2031 5 pm on a phone", "It is 2031-03-16 17:00 on a phone"],
])("%s is written %s, which reads the same", (line, written) => {
  const { steps } = readSteps([line], { mustCheck: false });
  expect(steps.map(writeStep)).toEqual([written]);
  expect(readStep(written).step).toEqual(steps[0]);
});

test.each([
  ["It is 03/04/2031", /two ways/],
  ["It is 2031-02-29", /no such date/],
  ["It is 2031-03-16 24:00", /no such time/],
  ["It is Monday 16 March 2031", /another day/],
  ["It is 9999-01-01", /year must/],
  ["It is 10:00", /like 2031/],
  ["It is 2031-03-16 10:00+02:00", /like 2031/],
  ['Start with ""', /Name one set-up/],
  ['Start with "a" and "b"', /Name one set-up/],
  ["Switch to the visitor", /Name one visitor/],
])("%s is refused", (line, sentence) => {
  expect(readStep(line)).toMatchObject({ ok: false, sentence: expect.stringMatching(sentence) });
});

test.each([
  ["Sign in as Olive", 'Sign in as "Olive"'],
  ["Start with a full class", 'Start with "a full class"'],
  ['Switch to "Ben"', 'Switch to the visitor "Ben"'],
  ["Today is 16 March 2031", "It is 2031-03-16 12:00"],
  ["Restart", "Restart the app"],
])("%s suggests %s", (line, suggestion) => {
  expect(readStep(line)).toMatchObject({ ok: false, suggestion });
});

test.each([
  "See Hurry. It is 5 minutes away",
  "See Welcome. Start with a template",
  "See Not you. Sign in as a guest",
  "See Too bright. Switch to dark mode",
])("%s stays one step", (line) => {
  expect(readSteps([line]).lines).toEqual([line]);
});
