import { expect, test } from "vitest";
import { noUsage } from "../../model/builder";
import { newCriterion } from "../../model/criterion";
import { newTask } from "../../model/task";
import { buildReport } from "../../words/report";
import { loopStages } from "./loop-stages";
import { reportFile } from "./report-file";
import { goalTitle } from "./rows";

const red = { outcome: "red", excerpt: "" };
const goalWith = (fields) => ({
  id: "abc123",
  text: "Free delivery",
  state: "working",
  step: null,
  builder: { kind: "connected" },
  criteria: [{ ...newCriterion(1, "It is free"), before: red }],
  tasks: [],
  attempts: [],
  proposals: [],
  usage: noUsage,
  updatedAt: new Date(),
  ...fields,
});
const fileOf = (goal, name = "Shop") => reportFile({ goal, project: { name }, report: buildReport(goal) });

test("no text that a person or a model wrote becomes markup in the report file", () => {
  const text = '</title><img src="x"> & more';
  const finding = { file: text, line: 1, detail: text };
  const verdicts = [{ title: text, headline: text, blocking: true, status: "fail", findings: [finding] }];
  const goal = goalWith({
    text: `${text}\n${text}`,
    criteria: [{ ...newCriterion(1, text, { command: [text] }), before: { ...red, excerpt: text } }],
    attempts: [{ number: 1, state: "rejected", verdicts }],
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

const task = newTask({ number: 1, title: "Do it", criteria: [1] });

test.each([
  ["prepare", {}],
  ["judge", { step: "keep" }],
  ["checks", { baseline: {}, criteria: [newCriterion(1, "Asked for later")] }],
  ["build", { baseline: {}, tasks: [task] }],
  ["verify", { baseline: {}, tasks: [{ ...task, state: "kept" }] }],
  ["deliver", { state: "done", step: "verify" }],
  [undefined, { state: "accepted", step: "tidy" }],
])("the drawing puts the work at %s", (stage, fields) => {
  expect(loopStages(goalWith(fields)).find(({ place }) => place === "here")?.id).toBe(stage);
});

test("a long title is never cut inside a character", () => {
  expect(goalTitle("👩‍🍳".repeat(121))).toBe(`${"👩‍🍳".repeat(120)}…`);
});
