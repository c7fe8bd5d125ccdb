import { expect, test } from "vitest";
import { judgeProof } from "./gate";

const run = (outcome) => ({ outcome, excerpt: "" });
const due = (before, now) => ({
  dueChecks: [{ text: "Delivery is free.", before: before && run(before), now: run(now) }],
});
const proven = {
  changedFiles: [{ path: "a.js" }],
  mayBeUnchanged: false,
  syntax: { errors: [], unread: [] },
  ...due("red", "green"),
};

test.each([
  ["red then green", {}, "pass", "One thing on your list failed before the work and passes now."],
  ["nothing due yet", { dueChecks: [] }, "pass", "The builder really changed one file."],
  ["green all along", due("green", "green"), "pass", "Your list is checked after a later step."],
  ["still red", due("red", "red"), "fail", "“Delivery is free” is not true yet."],
  ["broken by the change", due("green", "red"), "fail", "“Delivery is free” is no longer true."],
  ["no change", { changedFiles: [] }, "fail", "The builder changed nothing in your app."],
  [
    "a file that does not parse",
    { syntax: { errors: [{ file: "a.js", line: 1, message: "" }], unread: [] } },
    "fail",
    "cannot read",
  ],
  ["a file that was not read", { syntax: { errors: [], unread: ["a.js"] } }, "could-not-check", "We could not read"],
  ["a check that did not run", due("red", "could-not-check"), "could-not-check", "We could not check"],
  ["green with no run before", due(null, "green"), "could-not-check", "We could not check"],
])("%s", (_, evidence, status, headline) => {
  expect(judgeProof({ ...proven, ...evidence })).toMatchObject({
    status,
    headline: expect.stringContaining(headline),
  });
});
