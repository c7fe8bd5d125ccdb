import { expect, test } from "vitest";
import { storedProjects } from "../../../e2e/support/stored-project";
import { newCriterion } from "../../domain/goals/criterion";
import { newTask } from "../../domain/goals/task";
import { runGoal } from "../../engine/run/run-goal";
import { resumeGoal } from "../../owner/goals/resume-goal";
import { startOver } from "../../owner/goals/start-over";
import { viewHome } from "../../owner/projects/views/home";
import { viewProject } from "../../owner/projects/views/project";
import { viewUnreadable } from "../../owner/unreadable";
import { localParts } from "../../worker/local-parts";
import { listEvents } from "../goals/events";
import { applyGoalChange, getGoal, insertGoal, listRunnableGoals } from "../goals/goals";
import { listLandingTimes } from "../goals/landings";
import { claimJob, enqueueJob } from "../jobs";
import { listProjects } from "../projects/projects";
import { addPromises, listPromises } from "../projects/promises";
import { db } from "./database";

const newProject = storedProjects();
const spoil = (table, column, value, where) =>
  db().$executeRawUnsafe(`UPDATE ${table} SET ${column} = ? WHERE ${where}`, value);

test.each([
  ["Criterion", '"check"', '{"of":"another shape"}'],
  ["Task", "files", "not JSON"],
  ["CheckRun", "outcome", "no such outcome"],
  ["Goal", "reversals", '[{"cut sho'],
  ["Goal", "builder", "not JSON"],
  ["Goal", "usage", "7"],
  ["Goal", "step", "no such step"],
  ["Goal", "phase", "no such phase"],
])(
  "a goal whose %s.%s cannot be read is listed as such, leaves the worker's list, and can start again",
  async (table, column, value) => {
    const projectId = await newProject();
    await insertGoal(projectId, { text: "Sell spelt", state: "accepted", phase: "finished" });
    const criteria = [{ ...newCriterion(1, "Rye is sold"), before: { outcome: "red", excerpt: "" } }];
    const tasks = [newTask({ number: 1, title: "Rye", criteria: [1] })];
    const { id } = await insertGoal(projectId, { text: "Sell rye", state: "working", criteria, tasks });
    await spoil(table, column, value, `${table === "Goal" ? "id" : "goalId"} = '${id}'`);

    const row = {
      href: `/goals/${id}`,
      title: "Sell rye",
      status: { sentence: expect.stringContaining("cannot read") },
    };
    expect(await viewProject(projectId)).toMatchObject({ open: [row], finished: [{ title: "Sell spelt" }] });
    expect((await viewHome()).needsYou.find(({ href }) => href === row.href)).toMatchObject(row);

    await runGoal(localParts, id, new AbortController().signal);
    expect((await listRunnableGoals()).map((goal) => goal.id)).not.toContain(id);
    expect((await resumeGoal(id)).problem.cause).toContain("cannot read");
    expect(await getGoal((await startOver(id)).value.goalId)).toMatchObject({ text: "Sell rye", state: "draft" });
  },
);

test("one unreadable event, promise, project or job leaves the rest of its list, and is told of", async () => {
  const [projectId, other] = [await newProject(), await newProject()];
  const { id: goalId } = await insertGoal(projectId, { text: "Sell rye", state: "accepted" });
  await applyGoalChange(goalId, { events: [{ type: "resumed" }, { type: "accepted" }] });
  const check = { kind: "steps", author: "owner", steps: ["Open /"] };
  await addPromises(["a", "b"].map((id) => ({ id, projectId, goalId, text: id, check, picture: null })));
  const [first, second] = [
    await enqueueJob({ kind: "inspect-computer" }),
    await enqueueJob({ kind: "inspect-computer" }),
  ];
  await spoil("Event", "event", "{", `id = ${(await listEvents(goalId))[0].id}`);
  await spoil("AppPromise", '"check"', "{", "id = 'a'");
  await spoil("Project", "source", "{}", `id = '${other}'`);
  await spoil("Job", "request", "{}", `id = ${first}`);

  expect((await listEvents(goalId)).map(({ event }) => event.type)).toEqual(["unreadable", "accepted"]);
  expect(await listPromises({ projectId })).toMatchObject([{ id: "b" }]);
  expect((await listLandingTimes(projectId)).has(goalId)).toBe(true);
  expect((await listProjects()).filter(({ id }) => id === projectId || id === other)).toHaveLength(1);
  expect((await claimJob()).id).toBe(second);
  expect((await viewUnreadable(projectId)).cause).toContain("one promise");
  expect((await viewUnreadable()).cause).toContain("the project");
});
