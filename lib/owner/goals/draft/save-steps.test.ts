import { expect, test } from "vitest";
import { storedProjects } from "../../../../e2e/support/stored-project";
import { replaceStep, trialWords } from "../../../browser/grammar/typed-steps";
import { newCriterion } from "../../../domain/goals/criterion";
import { limits } from "../../../domain/goals/limits";
import { ok } from "../../../domain/problem";
import { db } from "../../../store/database/database";
import { applyGoalChange, getGoal, insertGoal } from "../../../store/goals/goals";
import { findPicture, savePicture } from "../../../store/projects/pictures";
import { discardGoal } from "../discard-goal";
import { startGoal } from "../start-goal";
import { startOver } from "../start-over";
import { saveDraft } from "./save-draft";
import { mendSteps, requestStepJob, saveSteps } from "./save-steps";
import { setReference } from "./set-reference";

const newProject = storedProjects();
const steps = ["Open the basket", 'See "Free delivery"'];
const check = { kind: "steps", author: "tester", steps };
const red = { outcome: "red", excerpt: "" };
const png = Buffer.from("89504e470d0a1a0a0000000d49484452", "hex");
const goalWith = async (criteria, fields) => insertGoal(await newProject(), { text: "Delivery", criteria, ...fields });
const criteriaOf = async (id) => (await getGoal(id)).criteria;
const typed = (text, criterion = "Free") => [{ criterion, steps: text }];

test("steps that upload a file which was not given are saved, and are not ready", async () => {
  const { id } = await goalWith([newCriterion(1, "Free")]);
  const saved = await saveSteps(id, typed('Upload "My pot.png" to "Photo"\nSee "Thanks"'), { mustBeReady: true });
  expect(saved.problem.cause).toBe("A step needs the file “My pot.png”, and we do not have it.");
  expect((await criteriaOf(id))[0].check.steps).toHaveLength(2);
});

test("pasted steps are stored like clean ones, as the owner's, and a trial lasts only while they do", async () => {
  const { id } = await goalWith([{ ...newCriterion(1, "Free", check), before: red }]);
  expect(await saveSteps(id, typed("1. open the basket.\r\n\r\n• SEE “Free delivery”."))).toEqual(ok());
  expect(await criteriaOf(id)).toMatchObject([{ check: { author: "owner", steps }, before: red }]);
  await saveSteps(id, typed("See Other"));
  expect(await criteriaOf(id)).toMatchObject([{ check: { steps: ['See "Other"'] }, before: null }]);
  await saveSteps(id, typed(" \n"));
  expect(await criteriaOf(id)).toMatchObject([{ check: null }]);
});

test("a step that is not understood is saved, but nothing runs until it is put right", async () => {
  const { id } = await goalWith([newCriterion(1, "Free")]);
  const text = "1) Clik Checkout\n2) See Paid";
  const problem = { cause: "Step 1 for “Free” needs a change.", next: expect.stringContaining('Click "Checkout"') };
  expect(await saveSteps(id, typed(text), { mustBeReady: true })).toMatchObject({ problem });
  expect((await criteriaOf(id))[0].check.steps).toEqual(["Clik Checkout", 'See "Paid"']);
  expect(await requestStepJob(id, "try")).toMatchObject({ problem });
  expect(await startGoal(id)).toMatchObject({ problem });
  await saveSteps(id, typed(replaceStep(text, 1, 'Click "Checkout"')));
  expect(await startGoal(id)).toEqual(ok());
});

test.each([
  [typed("See A\n".repeat(limits.steps + 1)), "more than 30 steps"],
  [typed("See A. ".repeat(100_000)), "more than 30 steps"],
  [typed(`See ${"a".repeat(limits.stepCharacters)}`), "longer than 300"],
  [typed("See A", "No longer on the list"), "The list has changed"],
])("refusal %# leaves the saved steps as they were", async (boxes, cause) => {
  const { id, criteria } = await goalWith([newCriterion(1, "Free", check)]);
  expect((await saveSteps(id, boxes)).problem.cause).toContain(cause);
  expect(await criteriaOf(id)).toEqual(criteria);
});

test("steps follow their criterion through a move and a change of words, and pass to no other", async () => {
  const { id } = await goalWith([newCriterion(1, "Free", check), newCriterion(2, "Fast")]);
  const checksAfter = async (edits) => {
    await saveDraft(id, edits);
    return (await criteriaOf(id)).map((criterion) => criterion.check);
  };
  expect(await checksAfter({ criteria: ["New", "Free"] })).toEqual([null, check]);
  expect(await checksAfter({ criteria: ["New", "Free over $50"] })).toEqual([null, check]);
  expect(await checksAfter({ criteria: ["Free over $60"], was: ["Free over $50"] })).toEqual([check]);
  expect(await checksAfter({ criteria: ["Another thing"], was: [""] })).toEqual([null]);
});

test("a job is asked for only when it has work, and any save calls it off", async () => {
  const { id } = await goalWith([newCriterion(1, "Free")]);
  expect((await requestStepJob(id, "try")).problem.cause).toContain("no steps to try");
  await requestStepJob(id, "draft");
  const { revision, draft } = await getGoal(id);
  expect(draft.stepDrafting).toEqual({ state: "running", job: "draft" });
  expect((await db().job.findMany()).at(-1).request).toEqual({ kind: "work-on-steps", goalId: id, revision });
  await saveSteps(id, typed("See A"));
  expect((await getGoal(id)).draft.stepDrafting).toBeNull();
  expect((await requestStepJob(id, "draft")).problem.cause).toContain("nothing left to draft");
  await requestStepJob(id, "try");
  await saveDraft(id, { text: "Other words" });
  expect((await getGoal(id)).draft.stepDrafting).toBeNull();
});

test("starting forgets the trial and its picture, but not the owner's picture", async () => {
  const { id, projectId } = await goalWith([]);
  await setReference(id, png);
  const picture = await savePicture(
    { projectId, goalId: id },
    { mediaType: "image/jpeg", shot: null, base64: png.toString("base64") },
  );
  await applyGoalChange(id, {
    set: { criteria: [{ ...newCriterion(1, "Free", check), before: { ...red, picture } }] },
  });
  await startGoal(id);
  const goal = await getGoal(id);
  expect(goal.criteria).toEqual([newCriterion(1, "Free", check)]);
  expect(await findPicture(picture)).toBeNull();

  await applyGoalChange(id, { set: { state: "blocked" } });
  const draft = await getGoal((await startOver(id)).value.goalId);
  expect(draft.criteria).toEqual(goal.criteria);
  expect(draft.reference).not.toBe(goal.reference);
  expect(Buffer.from((await findPicture(draft.reference)).base64, "base64")).toEqual(png);
  await discardGoal(draft.id);
  expect(await findPicture(draft.reference)).toBeNull();
});

test("a picture is told by its content, and a refusal keeps the one that is there", async () => {
  const { id } = await goalWith([]);
  const stored = async () => findPicture((await getGoal(id)).reference);
  for (const [start, mediaType] of [
    ["\xff\xd8\xff\xe0", "image/jpeg"],
    ["RIFF\n\0\0\0WEBPVP8 ", "image/webp"],
  ]) {
    await setReference(id, Buffer.from(start, "latin1"));
    expect(await stored()).toMatchObject({ mediaType });
  }
  for (const [bytes, cause] of [
    [Buffer.from("<svg></svg>"), "not a PNG"],
    [Buffer.alloc(0), "empty"],
    [Buffer.concat([png], limits.pictureBytes + 1), "larger than 3.5 MB"],
  ])
    expect((await setReference(id, bytes)).problem.cause).toContain(cause);
  expect(await stored()).toMatchObject({ mediaType: "image/webp" });
  await setReference(id, null);
  expect((await getGoal(id)).reference).toBeNull();
  expect(await db().picture.count({ where: { goalId: id } })).toBe(0);
});

test("mending the steps that blocked a goal resumes it, once they are understood", async () => {
  const stoppedAt = { step: 2, sentence: "Two things match.", suggestion: null };
  const stuck = { ...newCriterion(1, "Free", check), before: { outcome: "could-not-check", excerpt: "", stoppedAt } };
  const { id } = await goalWith([stuck, { ...newCriterion(2, "Fast", check), before: red }], { state: "blocked" });
  expect((await mendSteps(id, typed("See A", "Fast"))).ok).toBe(false);
  expect((await mendSteps(id, typed("Wave"))).ok).toBe(false);
  expect((await getGoal(id)).state).toBe("blocked");
  expect(await mendSteps(id, typed("See A"))).toEqual(ok());
  expect(await getGoal(id)).toMatchObject({
    state: "working",
    criteria: [{ check: { author: "owner", steps: ['See "A"'] }, before: null }, { check }],
  });
});

test.each([
  [{ outcome: "red", stoppedAt: { step: 3, sentence: "Not there." } }, "neutral", "Fails at step 3 before the work"],
  [{ outcome: "green" }, "attention", "Passes already"],
  [{ outcome: "red", unreliable: true }, "attention", "unreliable"],
  [{ outcome: "could-not-check", stoppedAt: { step: 2, sentence: "Two match." } }, "attention", "step 2. Two match."],
  [{ outcome: "could-not-check", cause: "No start.", next: "Fix it." }, "attention", "No start. Fix it."],
])("a trial that gave %j is told in words", (run, tone, words) => {
  const said = trialWords(run);
  expect([said.tone, `${said.title} ${said.sentence}`]).toEqual([tone, expect.stringContaining(words)]);
});
