import { expect, test } from "vitest";
import { storedProjects } from "../../../../e2e/support/stored-project";
import { actions } from "../../../domain/actions/action-table";
import { newCriterion } from "../../../domain/goals/criterion";
import { newAttempt } from "../../../domain/goals/task";
import { ok } from "../../../domain/problem";
import { buildReport } from "../../../engine/report/report";
import { listAudit } from "../../../store/audit/read-audit";
import { applyGoalChange, getGoal, insertGoal } from "../../../store/goals/goals";
import { savePicture } from "../../../store/projects/pictures";
import { addPromises } from "../../../store/projects/promises";
import { auditSentence } from "../../../wording/activity/audit-sentence";
import { proposalWording } from "../../../wording/proposals/proposal-wording";
import { restorePromise, retirePromise } from "../../projects/retire-promise";
import { viewPromises } from "../../projects/views/promises";
import { setRule } from "../../rules/set-rule";
import { requestChanges } from "../request-changes";
import { reportFile } from "./download/report-file";
import { embedPictures } from "./download/report-pictures";
import { viewGoal } from "./goal";
import { criterionPanes } from "./proof-panes";

const newProject = storedProjects();
const check = { kind: "steps", author: "owner", steps: ["Open the basket", 'See "<b>Free"'] };
const stoppedAt = { step: 2, sentence: "It is not there.", suggestion: null };
const [red, green] = [
  { outcome: "red", excerpt: "", stoppedAt },
  { outcome: "green", excerpt: "" },
];
const unsure = { outcome: "could-not-check", excerpt: "", cause: "Your app would not start." };
const spots = [{ x: 0, y: 0, width: 50, height: 50, label: "the button “Pay\nnow”" }];
const shot = { page: "/basket", screen: "phone", width: 375, height: 740, spots };
const goalWith = async (fields) => insertGoal(await newProject(), { text: "Delivery", state: "done", ...fields });
const take = (projectId, words) =>
  savePicture(
    { projectId, goalId: null },
    { mediaType: "image/png", shot, base64: Buffer.from(words).toString("base64") },
  );
const proof = (before, after) => ({ ...newCriterion(1, "Free", check), before, after });
const tried = (state, run) => ({
  state,
  summary: "",
  verdicts: [],
  results: run && { checks: [{ criterion: 1, run }], promises: [] },
});

test.each([
  [red, green, [], "Proven", "After", "Passes"],
  [red, { ...green, unreliable: true }, [], "Unreliable", "After", "Unreliable"],
  [red, unsure, [], "Could not check", "After", "Could not check"],
  [red, null, [tried("passed", green)], "Not proven", "Latest try", "Passes"],
  [red, red, [tried("rejected", green), tried("kept", null)], "Not proven", "After", "Fails"],
  [red, green, [tried("kept", null), tried("rejected", red)], "Proven", "After", "Passes"],
])("runs %# read as they should", async (before, after, attempts, label, when, outcome) => {
  const [report] = buildReport({ ...(await goalWith({ criteria: [proof(before, after)] })), attempts }).criteria;
  expect([report.label, report.tone === "good"]).toEqual([label, label === "Proven"]);
  expect(criterionPanes(report)).toMatchObject([
    { label: "Failed", stop: { step: 2 }, sentence: "It is not there." },
    { when, label: outcome, ...(after?.cause && { sentence: after.cause }) },
  ]);
});

test("the report file holds the steps, and the pictures of criteria, promises and findings", async () => {
  const { id, projectId } = await goalWith({});
  const names = ["before", "after", "proven", "broken", "found"];
  const [before, after, proven, broken, found] = await Promise.all(names.map((name) => take(projectId, name)));
  await addPromises([{ id: `${id}-1`, projectId, goalId: id, text: "Old", check, picture: proven }]);
  const finding = { file: null, line: null, rule: "cut", headline: "Cut off.", detail: "", picture: found };
  const verdict = {
    id: "visual",
    title: "",
    why: "",
    fix: "",
    leftOut: [],
    blocking: true,
    status: "warn",
    headline: "",
    findings: [finding],
  };
  const promise = {
    id: `${id}-1`,
    text: "Old",
    check,
    before: green,
    after: { ...red, picture: broken },
    retired: false,
  };
  const criteria = [proof({ ...red, picture: before }, { ...green, picture: after })];
  const finalCheck = { commit: "a", scope: "", verdicts: [verdict], files: [] };
  await applyGoalChange(id, { set: { criteria, promises: [promise], finalCheck } });

  const view = await viewGoal(id);
  const { content } = reportFile(view, await embedPictures(view.report));
  expect([...content.matchAll(/src="data:image\/png;base64,(.*?)"/g)].map(([, data]) => atob(data))).toEqual(names);
  expect(content).toContain("img-src data:;");
  expect(content).toMatch(/&#60;b&#62;Free&#34; <small class="bad">← Stopped here before/);
  expect(content).not.toMatch(/<b>Free&|Nobody looked/);
});

test("a promise counts as held only if it passed before the work and after it", async () => {
  const held = (text, before, after, retired = false) => ({ id: text, text, check, before, after, retired });
  const promises = [
    held("Holds", green, green),
    held("Was broken", red, null),
    held("Ended", green, red, true),
    held("Unsure", green, unsure),
    held("Not run", green, null),
  ];
  const report = buildReport({
    ...(await goalWith({})),
    promises,
    finalCheck: { commit: "a", scope: "", verdicts: [], files: [] },
  });
  expect(report.promises.sentence).toBe(
    "We checked one promise. It still holds. One promise was broken before this work. We could not check one promise. You let this goal retire one promise.",
  );
  expect(report.promises.each.map(({ text, label }) => `${text}: ${label}`)).toEqual([
    "Was broken: Broken before this work",
    "Unsure: Could not check",
    "Ended: Retired",
    "Holds: Holds",
  ]);
  expect(report.notChecked.join()).toMatch(/“Was broken”\. It did not hold before.*“Not run”.*“Unsure”/);
});

test("a promise that the latest try broke reads as broken, until that try is dropped", async () => {
  const { id, projectId } = await goalWith({ state: "stopped" });
  await addPromises([{ id: "a", projectId, goalId: "first", text: "Free", check, picture: null }]);
  const promises = [{ id: "a", text: "Free", check, before: green, after: null, retired: false }];
  const account = { summary: "", disputes: [], stuck: null, retiresTests: false, endsPromises: [], spent: null };
  const built = newAttempt({ ...account, number: 1, task: 1, lane: "full-loop", tree: null });
  const results = { commands: {}, checks: [], changedApp: true, retiredTests: [], promises: [{ id: "a", run: red }] };
  await applyGoalChange(id, { set: { promises }, attempt: { ...built, state: "rejected", results } });
  expect(reportFile(await viewGoal(id)).content).toContain("Broken.</b> <bdi>Free");
  await applyGoalChange(id, { dropsAttemptsAfter: 0 });
  expect((await viewGoal(id)).report.promises.each).toMatchObject([{ standing: "waiting" }]);
});

test("a promise is retired once, on the record and within the rules, and can come back", async () => {
  const { id: goalId, projectId } = await goalWith({ state: "accepted" });
  const id = `${goalId}-1`;
  await addPromises([{ id, projectId, goalId, text: "Free", check, picture: null }]);
  expect((await retirePromise(await newProject(), id)).ok).toBe(false);
  expect(await retirePromise(projectId, id)).toEqual(ok());
  expect((await retirePromise(projectId, id)).ok).toBe(false);
  expect(await viewPromises(projectId)).toMatchObject({ active: [], retired: [{ goalId, steps: check.steps }] });
  const rows = (await listAudit({ projectId }, { size: 10 })).rows.filter(({ stage }) => stage === "approved");
  expect(rows.map((row) => [row.actionId, auditSentence(row).sentence])).toEqual([
    [actions.changeTest.id, "You retired the promise “Free”."],
  ]);

  await applyGoalChange(goalId, { set: { reversals: [{ commit: "a", at: "" }] } });
  expect((await restorePromise(projectId, id)).problem.cause).toContain("You undid");
  await applyGoalChange(goalId, { set: { reversals: [] } });
  expect(await setRule({ projectId, actionId: actions.changeTest.id, class: "N" })).toEqual(ok());
  expect(await restorePromise(projectId, id)).toEqual(ok());
  expect((await retirePromise(projectId, id)).problem.cause).toContain("Your rules");
  expect((await viewPromises(projectId)).active).toHaveLength(1);
});

test("keeping a step that ends promises quotes each in full, and the button says so", () => {
  const endsPromises = ["Delivery is free", "long ".repeat(90).trim()];
  const subject = { kind: "keep-task", task: 2, files: [], retiredTests: [], reserved: [], endsPromises };
  const { effect, approveLabel } = proposalWording({ subject });
  for (const text of endsPromises) expect(effect).toContain(`“${text}”`);
  expect(approveLabel).toBe("Keep the work and retire the promises");
});

test("a spot that the owner points at goes into the request in words", async () => {
  const { id, projectId } = await goalWith({});
  const pictureId = await take(projectId, "after");
  await applyGoalChange(id, { set: { criteria: [proof(red, { ...green, picture: pictureId })] } });
  const ask = (pointing) =>
    requestChanges(id, { text: "", pointings: [{ pictureId, point: "", wish: "", ...pointing }] });
  expect((await ask({})).problem.cause).toBe("You have not said what to change.");
  expect((await ask({ point: "9,9" })).problem.cause).toContain("did not say what to change");
  expect((await ask({ pictureId: await take(projectId, "other"), wish: "Bigger" })).ok).toBe(false);
  expect(await ask({ point: "9,9", wish: "- It is green" })).toEqual(ok());
  expect((await getGoal(id)).criteria.map(({ text }) => text)).toEqual([
    "Free",
    "The button “Pay now” on the page /basket, on a phone: It is green",
  ]);
});
