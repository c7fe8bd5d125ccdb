import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { storedProjects } from "../../e2e/support/stored-project";
import { signed, wordFor } from "../../e2e/support/webhook";
import { createDraft } from "../owner/goals/draft/create-draft";
import { saveDraft } from "../owner/goals/draft/save-draft";
import { startGoal } from "../owner/goals/start-goal";
import { makeWebhookKey, setLooking, turnWebhookOff } from "../owner/live/set-watching";
import { receiveWebhook } from "../release/triggers/receive-webhook";
import { db } from "../store/database/database";
import { getGoal, listGoals } from "../store/goals/goals";
import { listLiveProblems } from "../store/live/live-problems";
import { admitDeliveries, tallyTriggers } from "../store/live/triggers";
import { runTriggers } from "./run-triggers";

const newProject = storedProjects();
const later = (seconds) => new Date(Date.now() + seconds * 1000);

async function hooked() {
  const projectId = await newProject();
  const key = (await makeWebhookKey(projectId)).value;
  const post = async ({ headers, body }) =>
    (await receiveWebhook(projectId, { headers, body: Readable.from([Buffer.from(body)]) })).status;
  return {
    projectId,
    key,
    post,
    send: (event) => post(signed(key, event)),
    tally: () => tallyTriggers(projectId, new Date(0)),
  };
}

async function armed(projectId, start) {
  const { goalId } = (await createDraft(projectId, "Show the hours")).value;
  await saveDraft(goalId, { criteria: ["The hours show"], start });
  return { goalId, set: await startGoal(goalId), state: async () => (await getGoal(goalId)).state };
}

test("a call that is unsigned, forged, stale, replayed, too large or unclear is refused, and counted", async () => {
  const { projectId, key, post, send, tally } = await hooked();
  const good = signed(key, { message: "Checkout fails" });
  const calls = [
    [{ ...good, headers: {} }, 401],
    [{ ...good, body: '{"message": "Other words"}' }, 401],
    [signed(`whsec_${btoa("another key, long enough to be one")}`, good.body), 401],
    [signed(key, good.body, { at: Date.now() - 6 * 60_000 }), 401],
    [signed(key, { message: "x".repeat(64_000) }), 413],
    [signed(key, "Checkout fails"), 400],
    [good, 202],
    [good, 409],
  ];
  for (const [call, status] of calls) expect(await post(call)).toBe(status);
  expect(await tally()).toEqual({ queued: 1, merged: 0, dropped: 0, replayed: 1, refused: 6, waiting: 1 });
  await turnWebhookOff(projectId);
  expect(await send({ look: true })).toBe(404);
});

test("identical events merge for five seconds, the queue holds 100, and ten start in a minute", async () => {
  const { projectId, tally } = await hooked();
  let id = 0;
  const admit = (seconds, ...messages) =>
    admitDeliveries(
      projectId,
      messages.map((message) => ({ id: String(id++), request: { kind: "report", message } })),
      new Date(now + seconds * 1000),
    );
  const now = Date.now();
  expect([await admit(0, "same", "same"), await admit(4.9, "same"), await admit(5.1, "same")]).toEqual([
    ["queued", "merged"],
    ["merged"],
    ["queued"],
  ]);
  await admit(6, ...Array.from({ length: 150 }, (_, index) => wordFor(index)));
  expect(await tally()).toMatchObject({ queued: 100, dropped: 52, waiting: 100 });

  const waitingAfter = async (seconds) => {
    await runTriggers(new Date(now + seconds * 1000));
    return (await tally()).waiting;
  };
  expect([await waitingAfter(4), await waitingAfter(20), await waitingAfter(79), await waitingAfter(81)]).toEqual([
    100, 90, 90, 80,
  ]);
  expect((await listLiveProblems(projectId))[0]).toMatchObject({ subject: "same", count: 4 });
  expect((await listGoals({ projectId })).map(({ state }) => state)).toEqual(["draft"]);
});

test("a goal waits for the trigger that its first answer names, and an edit calls that off", async () => {
  const { projectId, send } = await hooked();
  const tonight = { trigger: "schedule", at: later(3600).toISOString() };
  const [timed, edited, called] = [
    await armed(projectId, tonight),
    await armed(projectId, tonight),
    await armed(projectId, { trigger: "webhook", at: "" }),
  ];
  const foreign = await armed((await hooked()).projectId, { trigger: "webhook", at: "" });
  const states = () => Promise.all([timed, edited, called, foreign].map(({ state }) => state()));
  await saveDraft(edited.goalId, { text: "Show the prices" });
  for (const { goalId } of [timed, edited, called, foreign]) await send({ goal: goalId });

  await runTriggers(later(10));
  expect(await states()).toEqual(["draft", "draft", "working", "draft"]);
  await runTriggers(later(3601));
  expect(await states()).toEqual(["working", "draft", "working", "draft"]);
  expect((await armed(await newProject(), { trigger: "webhook", at: "" })).set.problem.cause).toBe(
    "This project has no webhook yet.",
  );
});

test("a schedule looks once, however long the computer was off", async () => {
  const projectId = await newProject();
  await setLooking(projectId, { lookEveryMinutes: 60, onProblem: "draft" });
  const looksAfter = async (hours) => {
    await runTriggers(later(hours * 3600));
    return db().job.count({ where: { request: { path: "$.projectId", equals: projectId } } });
  };
  expect([await looksAfter(0), await looksAfter(0.9), await looksAfter(50), await looksAfter(50.1)]).toEqual([
    1, 1, 2, 2,
  ]);
});
