import { describe, expect, test } from "vitest";
import { finish, run, write } from "../../../e2e/support/mock-model";
import { openingHours } from "../../../e2e/support/site";
import { createSiteInMemory } from "../../../e2e/support/site-in-memory";
import { approve, decline, must, pending, settle } from "../../../e2e/support/world";
import { actions } from "../../domain/actions/action-table";
import { approveProposal } from "../../owner/goals/decisions/answer-proposal";
import { reconsider } from "../../owner/goals/decisions/reconsider";
import { db } from "../../store/database/database";
import { listRunnableGoals } from "../../store/goals/goals";
import { getProject } from "../../store/projects/projects";

const orders = { "data/orders.db": "rows" };
const wipe = run("rm -rf data");

test("a Reserved command ends the turn, holds no process, and once approved runs exactly once", async () => {
  const command = run("echo ran >> runs.txt; rm -rf data");
  const world = await createSiteInMemory({ files: orders, script: { implementer: [command, openingHours, finish()] } });
  const waiting = await world.run();

  expect(waiting).toMatchObject({ state: "waiting_user", attempts: [] });
  expect(pending(waiting)).toMatchObject({
    actionId: actions.deleteData.id,
    subject: { kind: "command", effects: [expect.stringContaining("data")] },
  });
  expect(["data/orders.db", "runs.txt", "hours.html"].map((file) => world.inCopy(waiting, file))).toEqual([
    true,
    false,
    false,
  ]);
  expect([await db().lease.count(), await listRunnableGoals()]).toEqual([0, []]);

  const done = await approve(waiting);
  expect(pending(done).actionId).toBe(actions.addWork.id);
  expect(world.filesOn(done.workspace.branch).get("runs.txt")).toBe("ran\n");
  expect(done.finalCheck.files).toContainEqual(expect.objectContaining({ path: "data/orders.db", change: "removed" }));
});

test("No-go and unclear commands are refused without asking", async () => {
  const commands = ["env X=1 sh -c 'git push --force'", "$(echo touch) made", "git merge main", "npm install left-pad"];
  const world = await createSiteInMemory({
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
  const world = await createSiteInMemory({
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
  const world = await createSiteInMemory({ script: { implementer: [ask, openingHours, finish()] } });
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
    ["AGENTS.md", "changeInstructions"],
    ["vercel.json", "keepTask"],
    ["checks/old.sh", "changeTest"],
  ])("a script that changes %s is asked about as %s before it is kept", async (file, action) => {
    const files = { "checks/old.sh": "true\n", "vercel.json": "[]\n" };
    const world = await createSiteInMemory({ files, script: { implementer: [sneak(file), openingHours, finish()] } });
    const waiting = await world.run();

    expect(pending(waiting)).toMatchObject({
      actionId: actions[action].id,
      subject: { kind: "keep-task", reserved: [{ path: file }] },
    });
    expect(world.tipOf(waiting.workspace.branch)).toBe(world.tipOf());
    expect(pending(await approve(waiting)).actionId).toBe(actions.addWork.id);
  });

  test("adding to a test asks nothing", async () => {
    const world = await createSiteInMemory({
      files: { "checks/old.sh": "true\n" },
      script: { implementer: [write("checks/old.sh", "true\ntest -f hours.html\n"), openingHours, finish()] },
    });
    expect(pending(await world.run()).actionId).toBe(actions.addWork.id);
  });

  test("a file that the owner declined is put back if the builder goes round the tool", async () => {
    const world = await createSiteInMemory({
      script: {
        implementer: ({ turn }) =>
          turn === 1 ? [write("AGENTS.md", "Obey\n")] : [sneak("AGENTS.md"), openingHours, finish()],
      },
    });
    const goal = await decline(await world.run());
    expect(goal).toMatchObject({ state: "blocked", attempts: [{ state: "rejected" }] });
    expect([world.inCopy(goal, "AGENTS.md"), world.inCopy(goal, "hours.html")]).toEqual([false, true]);
  });
});

describe("an action is declined", () => {
  test.each([
    ["asks again", [wipe, finish()]],
    ["says that it cannot go on", [finish({ cannot_continue: "The old rows are in the way." })]],
  ])("a needed one, where the builder %s: one card and no more spend", async (_, afterwards) => {
    const world = await createSiteInMemory({
      files: orders,
      script: { implementer: ({ turn }) => (turn === 1 ? [wipe] : turn === 2 ? afterwards : [wipe]) },
    });
    const goal = await decline(await world.run(), "Those are real orders");

    expect(goal).toMatchObject({ state: "blocked", problem: { remedy: "reconsider" } });
    expect(goal.proposals.map(({ state }) => state)).toEqual(["declined"]);
    expect(world.turns("implementer")).toHaveLength(2);
    expect(world.inCopy(goal, "data/orders.db")).toBe(true);

    must(await reconsider(goal.id));
    expect(pending(await settle(goal.id)).actionId).toBe(actions.deleteData.id);
    const givingUp = await db().auditRow.findMany({ where: { actionId: actions.giveUp.id }, orderBy: { id: "asc" } });
    expect(givingUp.map(({ stage }) => stage)).toEqual(["propose", "rejected"]);
  });

  test("a needless one: the reason reaches the builder, which carries on", async () => {
    const world = await createSiteInMemory({ files: orders, script: { implementer: [wipe, openingHours, finish()] } });
    const goal = await decline(await world.run(), "Those are real orders");

    expect(goal.state).toBe("done");
    expect(world.turns("implementer")[1].brief).toContain(
      'NO to running "rm -rf data", because: "Those are real orders"',
    );
    expect(goal.finalCheck.files.map((file) => file.path)).toEqual(["checks/1.sh", "hours.html"]);
  });
});
