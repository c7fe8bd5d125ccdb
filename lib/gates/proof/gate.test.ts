import { expect, test } from "vitest";
import { judgeProof } from "./examination";

const run = (outcome) => ({ outcome, excerpt: "" });
const due = (before, now) => ({
  dueChecks: [{ text: "Delivery is free.", before: before && run(before), now: run(now) }],
});
const proven = {
  changedFiles: [{ path: "a.js" }],
  mayBeUnchanged: false,
  syntax: { errors: [], unread: [] },
  promises: [],
  ...due("red", "green"),
};
const promise = (now, isMeantToEnd = false) => ({ promises: [{ text: "Gift notes are free", now, isMeantToEnd }] });
const flickers = { ...run("could-not-check"), unreliable: true };

test.each([
  ["red then green", {}, "pass", "One thing on your list failed before the work and passes now."],
  ["nothing due yet", { dueChecks: [] }, "pass", "The builder really changed one file."],
  ["green all along", due("green", "green"), "pass", "No check on your list was due."],
  ["a promise kept", promise(run("green")), "pass", "One promise still holds."],
  ["a promise broken", promise(run("red")), "fail", "The work breaks a promise: “Gift notes are free”."],
  ["a promise not checked", promise(run("could-not-check")), "could-not-check", "We could not check “Gift notes"],
  ["a promise that flickers", promise(flickers), "could-not-check", "is unreliable, so it proves nothing"],
  ["a promise meant to end", promise(run("red"), true), "warn", "Only you can allow that."],
  ["a promise said to end, which holds", promise(run("green"), true), "pass", "One promise still holds."],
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
