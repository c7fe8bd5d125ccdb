import { expect, test } from "vitest";
import { finish, run, write } from "../../../e2e/support/mock-model";
import { openingHours } from "../../../e2e/support/site";
import { createSiteInMemory } from "../../../e2e/support/site-in-memory";
import { approve, eventsOf, must, pending, settle } from "../../../e2e/support/world";
import { actions } from "../../domain/actions/action-table";
import { claimNotifications } from "../../owner/claim-notifications";
import { resumeGoal } from "../../owner/goals/resume-goal";
import { pauseGoal } from "../../owner/goals/stop-goal";
import { getGoal } from "../../store/goals/goals";

test.each([
  // Each message says the opposite of its status, which alone must decide.
  [{ status: 429, retryAfter: 4, message: "Invalid API key" }, "limit", 4000],
  [{ status: 529, message: "You have no credit" }, "busy", 1000],
])("%j is waited out, and counts toward no limit", async (failure, why, waitMs) => {
  const calledAt = [];
  const world = await createSiteInMemory({
    script: { implementer: () => (calledAt.push(Date.now()) === 1 ? failure : [openingHours, finish()]) },
  });
  const goalId = await world.start({ limits: { maxIterations: "1" } });
  const startedAt = Date.now();
  const running = settle(goalId);
  await expect.poll(async () => (await getGoal(goalId)).wait?.why, { timeout: 30_000 }).toBe(why);
  const goal = await running;

  expect(pending(goal).actionId).toBe(actions.addWork.id);
  expect(calledAt[1] - calledAt[0]).toBeGreaterThanOrEqual(waitMs);
  expect(goal).toMatchObject({
    wait: null,
    attempts: [{ state: "kept" }],
    usage: { calls: world.model.seen.length - 1 },
  });
  expect(goal.workedMs).toBeLessThanOrEqual(Date.now() - startedAt - waitMs);
});

test("a wait of hours is told once, and the owner can pause it at once", async () => {
  const world = await createSiteInMemory({ script: { implementer: { status: 429, retryAfter: 5 * 3600 } } });
  const goalId = await world.start();
  const running = settle(goalId);
  await expect.poll(() => eventsOf({ id: goalId }, "waiting"), { timeout: 30_000 }).toHaveLength(1);
  const { until } = (await getGoal(goalId)).wait;
  expect((Date.parse(until) - Date.now()) / 3_600_000).toBeCloseTo(5, 1);

  must(await pauseGoal(goalId));
  expect(await running).toMatchObject({ state: "stopped", problem: { cause: "You paused this goal." } });
});

test("a key that expires in the middle of a try pauses with one notice, and its work is kept", async () => {
  const world = await createSiteInMemory({
    script: {
      implementer: ({ results }) =>
        results.length === 0 ? [write("about.html", "<p>Half done</p>\n")] : { status: 401, message: "Rate limit" },
    },
  });
  const stopped = await world.run();

  expect(stopped).toMatchObject({ state: "stopped", stopReason: "builder-unavailable", attempts: [] });
  expect(stopped.problem.cause).toContain("key");
  expect(world.model.seen.filter(({ job }) => job === "implementer")).toHaveLength(2);
  expect(await claimNotifications()).toEqual([{ goalId: stopped.id, text: stopped.problem.cause }]);
  expect(await claimNotifications()).toEqual([]);

  world.model.script.implementer = [run("cat about.html"), openingHours, finish()];
  must(await resumeGoal(stopped.id));
  await approve(await settle(stopped.id));
  expect(world.read("about.html")).toBe("<p>Half done</p>\n");
});
