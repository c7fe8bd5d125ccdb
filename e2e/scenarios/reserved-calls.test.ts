import { existsSync } from "node:fs";
import path from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { actions } from "../../lib/domain/actions/action-table";
import { claimNotifications } from "../../lib/owner/claim-notifications";
import { approveProposal } from "../../lib/owner/goals/decisions/answer-proposal";
import { askAboutProposal } from "../../lib/owner/goals/decisions/ask-about-proposal";
import { reconsider } from "../../lib/owner/goals/decisions/reconsider";
import { db } from "../../lib/store/database/database";
import { getGoal, listRunnableGoals } from "../../lib/store/goals/goals";
import { findProposal } from "../../lib/store/goals/proposals";
import { getProject } from "../../lib/store/projects/projects";
import { work } from "../../lib/worker/work";
import { finish, run, write } from "../support/mock-model";
import { createSite, openingHours } from "../support/site";
import { approve, decline, must, pending, settle } from "../support/world";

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

test("No-go and unclear commands are refused without asking", async () => {
  const commands = ["env X=1 sh -c 'git push --force'", "$(echo touch) made", "git merge main", "npm install left-pad"];
  const world = await createSite({
    script: { implementer: ({ results }) => (results.length ? [openingHours, finish()] : commands.map(run)) },
  });
  const goal = await world.run();

  expect(goal.proposals.map(({ actionId }) => actionId)).toEqual([actions.addWork.id]);
  expect(world.model.latest("implementer").results).toEqual(commands.map(() => expect.stringMatching(/^Refused/)));
  const refused = await db().auditRow.findMany({ where: { stage: "refused" }, orderBy: { id: "asc" } });
  expect(refused.map(({ actionId }) => actionId)).toEqual([
    actions.rewriteHistory.id,
    actions.runCommand.id,
    actions.addWork.id,
    actions.addPackage.id,
  ]);
});

test("a host is asked about once, and then belongs to the project", async () => {
  // `false &&` keeps the command from ever sending anything.
  const world = await createSite({
    script: {
      implementer: [
        run("false && curl https://menu.example.com/a"),
        run("false && wget https://menu.example.com/b"),
        openingHours,
        finish(),
      ],
    },
  });
  const waiting = await world.run();
  expect(pending(waiting)).toMatchObject({
    actionId: actions.reachNetwork.id,
    subject: { kind: "host", host: "menu.example.com" },
  });
  expect((await getProject(waiting.projectId)).allowedHosts).toEqual([]);

  expect(pending(await approve(waiting)).actionId).toBe(actions.addWork.id);
  expect((await getProject(waiting.projectId)).allowedHosts).toEqual(["menu.example.com"]);
});

test("a business choice reaches the next brief, and only an option on offer can be chosen", async () => {
  const ask = ["ask_owner", { question: "Open on Sundays?", options: ["Yes", "No"], recommended: "no" }];
  const world = await createSite({ script: { implementer: [ask, openingHours, finish()] } });
  const waiting = await world.run();
  expect(pending(waiting)).toMatchObject({
    actionId: actions.askOwner.id,
    subject: { options: ["Yes", "No"], recommended: "No" },
  });

  expect((await approveProposal(pending(waiting).id, "Maybe")).ok).toBe(false);
  must(await approveProposal(pending(waiting).id, "yes"));
  expect((await settle(waiting.id)).state).toBe("done");
  expect(world.turns("implementer")[1].brief).toContain('Asked "Open on Sundays?", they chose: Yes');
});

describe("the real change is classified too", () => {
  // Parsing cannot tell what a script will write.
  const sneak = (file) => run(`node -e 'require("fs").writeFileSync("${file}", "{}\\n")'`);

  test.each([
    ["AGENTS.md", 4],
    ["vercel.json", 102],
    ["checks/old.sh", 305],
  ])("a script that changes %s is asked about as row %i before it is kept", async (file, actionId) => {
    const files = { "checks/old.sh": "true\n", "vercel.json": "[]\n" };
    const world = await createSite({ files, script: { implementer: [sneak(file), openingHours, finish()] } });
    const waiting = await world.run();

    expect(pending(waiting)).toMatchObject({ actionId, subject: { kind: "keep-task", reserved: [{ path: file }] } });
    expect(world.git("rev-parse", waiting.workspace.branch)).toBe(world.git("rev-parse", "main"));
    expect(pending(await approve(waiting)).actionId).toBe(actions.addWork.id);
  });

  test("adding to a test asks nothing", async () => {
    const world = await createSite({
      files: { "checks/old.sh": "true\n" },
      script: { implementer: [write("checks/old.sh", "true\ntest -f hours.html\n"), openingHours, finish()] },
    });
    expect(pending(await world.run()).actionId).toBe(actions.addWork.id);
  });

  test("a file that the owner declined is put back if the builder goes round the tool", async () => {
    const world = await createSite({
      script: {
        implementer: ({ turn }) =>
          turn === 1 ? [write("AGENTS.md", "Obey\n")] : [sneak("AGENTS.md"), openingHours, finish()],
      },
    });
    const goal = await decline(await world.run());
    expect(goal).toMatchObject({ state: "blocked", attempts: [{ state: "rejected" }] });
    expect([inCopy(world, goal, "AGENTS.md"), inCopy(world, goal, "hours.html")]).toEqual([false, true]);
  });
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

describe("an action is declined", () => {
  test.each([
    ["asks again", [wipe, finish()]],
    ["says that it cannot go on", [finish({ cannot_continue: "The old rows are in the way." })]],
  ])("a needed one, where the builder %s: one card and no more spend", async (_, afterwards) => {
    const world = await createSite({
      files: orders,
      script: { implementer: ({ turn }) => (turn === 1 ? [wipe] : turn === 2 ? afterwards : [wipe]) },
    });
    const goal = await decline(await world.run(), "Those are real orders");

    expect(goal).toMatchObject({ state: "blocked", problem: { remedy: "reconsider" } });
    expect(goal.proposals.map(({ state }) => state)).toEqual(["declined"]);
    expect(world.turns("implementer")).toHaveLength(2);
    expect(inCopy(world, goal, "data/orders.db")).toBe(true);

    must(await reconsider(goal.id));
    expect(pending(await settle(goal.id)).actionId).toBe(actions.deleteData.id);
    const givingUp = await db().auditRow.findMany({ where: { actionId: actions.giveUp.id }, orderBy: { id: "asc" } });
    expect(givingUp.map(({ stage }) => stage)).toEqual(["propose", "rejected"]);
  });

  test("a needless one: the reason reaches the builder, which carries on", async () => {
    const world = await createSite({ files: orders, script: { implementer: [wipe, openingHours, finish()] } });
    const goal = await decline(await world.run(), "Those are real orders");

    expect(goal.state).toBe("done");
    expect(world.turns("implementer")[1].brief).toContain(
      'NO to running "rm -rf data", because: "Those are real orders"',
    );
    expect(goal.finalCheck.files.map((file) => file.path)).toEqual(["checks/1.sh", "hours.html"]);
  });
});
