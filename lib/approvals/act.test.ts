import { expect, test, vi } from "vitest";
import { createWorld } from "../../e2e/support/world";
import { db } from "../store/database";
import { getGoal } from "../store/goals";
import { act } from "./act";
import { recordAnswer } from "./record-answer";

async function setUp() {
  const goalId = await (await createWorld()).start();
  const { projectId } = await getGoal(goalId);
  const perform = vi.fn(async () => "performed");
  const attempt = (actionId, { actor = "engine", fingerprint = "one" } = {}) =>
    act(
      {
        actionId,
        actor,
        projectId,
        goalId,
        payload: {},
        proposal: { subject: { kind: "add-work", files: [] }, fingerprint },
      },
      perform,
    );
  const stages = async () =>
    (await db().auditRow.findMany({ where: { goalId }, orderBy: { id: "asc" } })).map(({ stage }) => stage);
  return { attempt, perform, stages, answer: (proposal, answer) => recordAnswer(proposal, projectId, answer) };
}

test("Auto runs at once, No-go never, and an unknown action is asked about", async () => {
  const { attempt, perform, stages } = await setUp();
  expect(await attempt(300)).toEqual({ status: "done", value: "performed" });
  expect((await attempt(311)).status).toBe("refused");
  expect((await attempt(12, { actor: "implementer" })).status).toBe("refused");
  expect((await attempt(999)).status).toBe("waiting");
  expect(perform).toHaveBeenCalledTimes(1);
  expect(await stages()).toEqual(["auto", "refused", "refused", "propose"]);
});

test("an approval covers exactly the thing shown, once", async () => {
  const { attempt, perform, stages, answer } = await setUp();
  const { proposal } = await attempt(12);
  expect((await attempt(12)).proposal.id).toBe(proposal.id);
  await answer(proposal, { approved: true });
  expect((await attempt(12)).status).toBe("done");

  await answer((await attempt(12)).proposal, { approved: true });
  const changed = await attempt(12, { fingerprint: "two" });
  await answer(changed.proposal, { approved: false, reason: "No." });
  expect((await attempt(12, { fingerprint: "two" })).status).toBe("declined");

  expect(perform).toHaveBeenCalledTimes(1);
  expect(await stages()).toEqual(["propose", "approved", "propose", "approved", "propose", "rejected"]);
});
