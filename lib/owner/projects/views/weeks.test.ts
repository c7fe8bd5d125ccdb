import { expect, test } from "vitest";
import { storedProjects } from "../../../../e2e/support/stored-project";
import { actions } from "../../../domain/actions/action-table";
import { usualThresholds } from "../../../domain/live/measurement";
import { ended } from "../../../domain/live/release";
import { dayOf, mondayOf } from "../../../domain/projects/week";
import { appendAudit } from "../../../store/audit/audit";
import { db } from "../../../store/database/database";
import { applyGoalChange, insertGoal } from "../../../store/goals/goals";
import { recordSightings } from "../../../store/live/live-problems";
import { changeRelease, insertRelease } from "../../../store/live/releases";
import { readReport } from "../../../wording/live/read-log";
import { releaseStatus } from "../../../wording/live/release-status";
import { writeWeeklyReports } from "../../../worker/weekly-reports";
import { viewWeeks } from "./weeks";

const newProject = storedProjects();
const listsOf = ({ lists }) => lists.map(({ title, goals }) => [title, ...goals.map(({ text }) => text)]);
const nextWeek = mondayOf(new Date(), 1);

async function goalWith(projectId, text, ...events) {
  const { id } = await insertGoal(projectId, { text });
  await applyGoalChange(id, { events: events.map((type) => (type.type ? type : { type, criteria: 1, text: "" })) });
  return id;
}

test("a goal is listed once, under the last thing that became of it", async () => {
  const id = await newProject();
  await goalWith(id, "Rye", "started", "proven", "accepted", "undone", "brought-back");
  await goalWith(id, "Spelt", "brought-back");
  await goalWith(id, "Oat", "brought-back", "undone");
  await goalWith(id, "Corn", "accepted", { type: "undone", byRollBack: true });
  await goalWith(id, "Rice", "started", "proven", "changes-requested");
  const { soFar } = await viewWeeks(id);
  expect(listsOf(soFar)).toEqual([
    ["Added to your app", "Rye"],
    ["Brought back", "Spelt"],
    ["Undone", "Oat"],
    ["Taken out by a rollback", "Corn"],
    ["Worked on", "Rice"],
  ]);
});

test("a past week says that its undone goal has since come back", async () => {
  const id = await newProject();
  const goalId = await goalWith(id, "Rye", "undone");
  await writeWeeklyReports(nextWeek);
  const reversals = ["a", "b"].map((commit) => ({ commit, at: nextWeek.toISOString() }));
  await applyGoalChange(goalId, { set: { state: "accepted", reversals } });
  expect(listsOf((await viewWeeks(id)).past[0])).toEqual([["Undone, and brought back since", "Rye"]]);
});

test("a lesson counts once, whatever taught it and however often", async () => {
  const projectId = await newProject();
  await goalWith(projectId, "Rye", { type: "learned", lessons: 2 }, { type: "learned", lessons: 2 });
  const row = {
    projectId,
    goalId: null,
    actor: "engine",
    actionId: actions.writeLessons.id,
    stage: "auto",
    outcome: "allowed",
  };
  for (const lessons of [["secrets/key", "tests/red"], ["secrets/key", "tests/red"], ["live-site/page"]])
    await appendAudit({ ...row, payload: { lessons } });
  expect((await viewWeeks(projectId)).soFar.notes).toContain("We noted three lessons.");
});

test("releases, rollbacks and live problems make a report, and are added to one that was stored without them", async () => {
  const projectId = await newProject();
  const plan = {
    ...{ commit: "b", target: "main", goBackTo: "a", changesDatabase: false, host: "own", command: "true" },
    ...{ url: "http://shop.invalid/", health: null, metric: null, waitSeconds: 0, watchSeconds: 1 },
    ...{ thresholds: usualThresholds, promises: [], otherPromises: 0, sentBefore: null, answers: {} },
  };
  const statuses = [];
  for (const ending of ["kept", "rolled-back"])
    statuses.push(releaseStatus(await changeRelease((await insertRelease(projectId, plan)).id, ended(ending))));
  await recordSightings(projectId, [readReport("No basket", 3), readReport("No prices", 1)]);
  const lists = { started: [], proven: [], added: [], undone: [], stopped: [], discarded: [] };
  const start = dayOf(mondayOf(new Date()));
  const facts = { start, ...lists, stepsKept: 1, sentBack: 0, lessons: 0, cost: 0, unpricedTokens: 0 };
  await db().weeklyReport.create({ data: { projectId, start, facts } });

  const { soFar, past } = await viewWeeks(projectId);
  for (const week of [soFar, past[0]])
    expect(week).toMatchObject({
      headline: `No goal was added to your app. There were two releases. The last one: ${statuses[1].label}. Your live site had two problems.`,
      releases: statuses.map(({ label, sentence }) => ({ label, sentence })),
      problems: ["A fault was reported. (two like this)"],
    });
});
