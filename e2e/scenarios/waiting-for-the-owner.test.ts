import { existsSync } from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { actions } from "../../lib/domain/actions/action-table";
import { claimNotifications } from "../../lib/owner/claim-notifications";
import { askAboutProposal } from "../../lib/owner/goals/decisions/ask-about-proposal";
import { db } from "../../lib/store/database/database";
import { getGoal, listRunnableGoals } from "../../lib/store/goals/goals";
import { findProposal } from "../../lib/store/goals/proposals";
import { work } from "../../lib/worker/work";
import { finish, run } from "../support/mock-model";
import { createSite, openingHours } from "../support/site";
import { approve, must, pending } from "../support/world";

const orders = { "data/orders.db": "rows" };
const wipe = run("rm -rf data");
const inCopy = (world, goal, file) => existsSync(path.join(world.home, "work", goal.id, "app", file));

function startWorker() {
  const shutdown = new AbortController();
  const working = work(shutdown.signal, () => {});
  onTestFinished(async () => {
    shutdown.abort();
    await working;
  });
}

test("a Reserved command ends the turn, holds no process, and once approved runs exactly once", async () => {
  const command = run("echo ran >> runs.txt; rm -rf data");
  const world = await createSite({ files: orders, script: { implementer: [command, openingHours, finish()] } });
  const waiting = await world.run();

  expect(waiting).toMatchObject({ state: "waiting_user", attempts: [] });
  expect(pending(waiting)).toMatchObject({
    actionId: actions.deleteData.id,
    subject: { kind: "command", effects: [expect.stringContaining("data")] },
  });
  expect(["data/orders.db", "runs.txt", "hours.html"].map((file) => inCopy(world, waiting, file))).toEqual([
    true,
    false,
    false,
  ]);
  expect([await db().lease.count(), await listRunnableGoals()]).toEqual([0, []]);

  const done = await approve(waiting);
  expect(pending(done).actionId).toBe(actions.addWork.id);
  expect(world.git("show", `${done.workspace.branch}:runs.txt`)).toBe("ran");
  expect(done.finalCheck.files).toContainEqual(expect.objectContaining({ path: "data/orders.db", change: "removed" }));
});

test("a proposal that has waited 12 hours outlasts a new worker, is announced once, and never approves itself", async () => {
  const world = await createSite({ dial: "checkpoint" });
  const waiting = await world.run();
  const { id } = pending(waiting);
  await db().proposal.update({ where: { id }, data: { createdAt: new Date(Date.now() - 12 * 3_600_000) } });

  startWorker();
  await vi.waitFor(async () => expect(await db().job.count({ where: { state: "finished" } })).toBeGreaterThan(0), {
    timeout: 60_000,
  });

  expect(pending(await getGoal(waiting.id)).id).toBe(id);
  expect(world.turns("implementer")).toEqual([]);
  const claims = await Promise.all([claimNotifications(), claimNotifications()]);
  expect(claims.flat()).toEqual([{ proposalId: id, text: "May the builder start on this plan?" }]);
});

test("'what would I lose?' is answered, with or without a model, and the proposal stays pending", async () => {
  const world = await createSite({
    files: orders,
    script: { implementer: [wipe], answer: [finish({ summary: "Your saved orders." })] },
  });
  const { id } = pending(await world.run());
  startWorker();
  const ask = async () => {
    must(await askAboutProposal(id, "What would I lose?"));
    await vi.waitFor(async () => expect((await findProposal(id)).questions.at(-1).answer).not.toBeNull(), {
      timeout: 60_000,
    });
    return (await findProposal(id)).questions.at(-1).answer;
  };

  expect(await ask()).toEqual({ text: "Your saved orders.", by: "builder" });
  expect(world.turns("answer")[0]).toMatchObject({
    brief: expect.stringContaining("rm -rf data"),
    tools: ["list_files", "search", "read_file", "finish"],
  });
  world.model.script.answer = { status: 401 };
  expect(await ask()).toEqual({ text: expect.stringContaining("will be gone from your app"), by: "wheelhouse" });
  expect((await findProposal(id)).state).toBe("pending");
});
