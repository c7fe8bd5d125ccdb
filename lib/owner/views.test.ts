import { expect, test } from "vitest";
import { noUsage } from "../domain/builders/builder";
import { newCriterion } from "../domain/goals/criterion";
import { buildReport } from "../engine/report/report";
import { reportFile } from "./goals/views/download/report-file";
import { gateView, notCheckedIn } from "./goals/views/gate-view";
import { loopStages } from "./goals/views/loop-stages";
import { goalTitle, waitingRows } from "./rows";
import { viewDial } from "./rules/views/dial";

const red = { outcome: "red", excerpt: "" };
const goalWith = (fields) => ({
  id: "abc123",
  text: "Free delivery",
  state: "working",
  phase: "preparing",
  step: null,
  hints: [],
  wordsRead: [],
  setUps: [],
  files: [],
  wishes: [],
  warnings: [],
  builder: { kind: "connected" },
  criteria: [{ ...newCriterion(1, "It is free"), before: red }],
  tasks: [],
  promises: [],
  reversals: [],
  attempts: [],
  proposals: [],
  usage: noUsage,
  updatedAt: new Date(),
  ...fields,
});
const fileOf = (goal, name = "Shop") => reportFile({ goal, project: { name }, report: buildReport(goal) });

test("no text that a person or a model wrote becomes markup in the report file", () => {
  const text = '</title><img src="x"> & more';
  const finding = { file: text, line: 1, rule: "kind", headline: text, detail: text, fix: text };
  const said = { title: text, why: text, fix: text, headline: text, leftOut: [{ file: text, reason: "link" }] };
  const verdicts = ["secrets", "review", "side-effects"].map((id) => ({
    ...said,
    id,
    blocking: true,
    status: "fail",
    findings: [finding, { ...finding, standing: "for-owner" }],
  }));
  const goal = goalWith({
    text: `${text}\n${text}`,
    criteria: [{ ...newCriterion(1, text, { command: [text] }), before: { ...red, excerpt: text } }],
    attempts: [{ number: 1, state: "rejected", verdicts, summary: `Warning: ${text}` }],
    finalCheck: { verdicts, files: [{ path: text }] },
  });
  const { content } = fileOf(goal, text);
  expect(content).not.toContain("<img");
  expect(content).toContain("&#60;img src=&#34;x&#34;&#62; &#38; more");
});

test.each([
  ['Café "menu"\r\n../x', "report-cafe-menu-x.html"],
  ["送料無料", "report-abc123.html"],
])("the report file for %j is named %s", (text, name) => {
  expect(fileOf(goalWith({ text })).name).toBe(name);
});

const found = (fields) => ({ file: "a.js", line: 1, rule: "kind", headline: "It is bad.", detail: "", ...fields });
const verdictWith = (id, status, findings, leftOut = []) => {
  const words = { title: "It is good", why: "It matters.", fix: "Mend it.", headline: `${id}: ${status}` };
  return { id, ...words, blocking: true, status, findings, leftOut };
};

test.each([
  ["secrets", "fail", { fix: "Move it." }, "We stopped the change. The builder must do this: Move it."],
  ["review", "fail", { fix: "A model wrote this." }, "We stopped the change. The builder must do this: Mend it."],
  ["test-integrity", "fail", { standing: "for-owner" }, "We stopped the change."],
  ["test-integrity", "warn", { standing: "for-owner" }, "This is put to you."],
  ["readiness", "warn", { standing: "minor" }, "to-do list"],
  ["claims", "warn", { standing: "minor" }, /^This stops nothing\.$/],
  ["packages", "could-not-check", { fix: "Go online." }, "We keep no work that we could not check. Go online."],
])("what happens next when %s is %s with %j", (id, status, fields, next) => {
  const reviewerSays = id === "review" ? fields.fix : null;
  expect(gateView(verdictWith(id, status, [found(fields)])).outcomes).toEqual([
    { found: [{ headline: "It is bad.", reviewerSays }], more: 0, next: expect.stringMatching(next) },
  ]);
});

test("a report names each gap once, and takes no idle check or warning for one", () => {
  const leftOut = [{ file: "main.go", reason: "other-language" }];
  const verdicts = [
    verdictWith("tests", "not-applicable", []),
    verdictWith("skills", "not-applicable", []),
    verdictWith("cycles", "pass", [], leftOut),
    verdictWith("readiness", "warn", [found({ standing: "minor" })], leftOut),
  ];
  const criteria = [newCriterion(1, "It is gone", { kind: "finding", gate: "secrets", rule: "key", file: "a.js" })];
  const goal = goalWith({ criteria, finalCheck: { verdicts, files: [] } });
  expect(notCheckedIn({ goal, report: buildReport(goal) }).map(({ sentence }) => sentence)).toEqual([
    expect.stringContaining("leaked key"),
    "tests: not-applicable",
    expect.stringContaining("main.go"),
    expect.stringContaining("on a screen"),
  ]);
});

test.each([
  ["prepare", {}],
  ["judge", { step: "keep" }],
  ["checks", { phase: "writing-checks" }],
  ["build", { phase: "building" }],
  ["verify", { phase: "verifying" }],
  ["deliver", { state: "done", step: "verify" }],
  [undefined, { state: "accepted", step: "tidy" }],
])("the drawing puts the work at %s", (stage, fields) => {
  expect(loopStages(goalWith(fields)).find(({ place }) => place === "here")?.id).toBe(stage);
});

test("a long title is never cut inside a character", () => {
  expect(goalTitle("👩‍🍳".repeat(121))).toBe(`${"👩‍🍳".repeat(120)}…`);
});

const asking = (kind, state = "pending") => ({ id: "q1", state, subject: { kind, step: "tidy", files: [] } });

test.each([
  ["waiting_user", [asking("step")], ["/decisions/q1"]],
  ["accepted", [asking("step")], ["/decisions/q1"]],
  ["discarded", [asking("step")], ["/decisions/q1"]],
  ["accepted", [asking("step", "used")], []],
  ["done", [asking("add-work")], ["/goals/abc123/report"]],
  ["blocked", [asking("step")], ["/decisions/q1", "/goals/abc123"]],
])("what a goal that is %s puts under “Needs you”", (state, proposals, links) => {
  expect(waitingRows(goalWith({ state, proposals })).map(({ href }) => href)).toEqual(links);
});

test("only what really holds a goal tighter than its dial is given as the reason", () => {
  const goal = goalWith({ dial: null, cautions: [{ area: "money", seenIn: "plan" }], tasks: [{ tier: "high" }] });
  expect(viewDial(goal, { dial: "autopilot" })).toEqual({
    chosen: "autopilot",
    effective: "copilot",
    heldBecause: [expect.stringContaining("money")],
  });
  expect(viewDial({ ...goal, dial: "copilot" }, { dial: "autopilot" }).heldBecause).toEqual([]);
});
