import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import Database from "libsql";
import { expect, onTestFinished, test, vi } from "vitest";
import { actions } from "../../lib/domain/actions/action-table";
import { resumeGoal } from "../../lib/owner/goals/resume-goal";
import { databaseFile } from "../../lib/store/database/connection";
import { isLockedOut } from "../../lib/store/database/locked-out";
import { bin } from "../support/launch-wheelhouse";
import { finish, run, write } from "../support/mock-model";
import { createSite, openingHours } from "../support/site";
import { createSiteInMemory } from "../support/site-in-memory";
import { approve, createWorld, eventsOf, must, pending, settle } from "../support/world";

test("a folder that goes in the middle of a try pauses its own goal alone, and nothing is lost", async () => {
  const world = await createSite();
  const away = `${world.folder}-moved`;
  world.model.script.implementer = ({ turn, results }) => {
    if (turn > 1) return [openingHours, finish()];
    if (results.length === 0) return [write("about.html", "<p>Half done</p>\n")];
    renameSync(world.folder, away);
    return [finish()];
  };
  const paused = await world.run();
  expect(paused).toMatchObject({
    state: "blocked",
    problem: { next: `Say where it is now, or put it back at ${world.folder} and try again.` },
  });
  expect(pending(await (await world.beside("cafe")).run()).actionId).toBe(actions.addWork.id);

  renameSync(away, world.folder);
  must(await resumeGoal(paused.id));
  await approve(await settle(paused.id));
  expect([world.read("about.html"), world.has("hours.html")]).toEqual(["<p>Half done</p>\n", true]);
});

test("a locked database holds the goal up, and what was paid for meanwhile is saved afterwards", async () => {
  const world = await createSiteInMemory();
  const goalId = await world.start();
  const other = new Database(databaseFile());
  onTestFinished(() => other.close());
  world.model.script.implementer = () => {
    other.exec("BEGIN IMMEDIATE");
    return [openingHours, finish()];
  };
  const running = settle(goalId);
  await expect.poll(isLockedOut, { timeout: 60_000 }).toBe(true);
  other.exec("ROLLBACK");
  const goal = await running;

  expect(pending(goal).actionId).toBe(actions.addWork.id);
  expect(world.turns("implementer")).toHaveLength(1);
  expect(await eventsOf(goal, "recovered")).toEqual([{ type: "recovered", from: "lock" }]);
});

test("a night's sleep is no working time, and the step that it cut short is done again", async () => {
  const world = await createSite();
  const realNow = Date.now;
  onTestFinished(() => vi.restoreAllMocks());
  world.model.script.implementer = ({ turn }) => {
    if (turn > 1) return [openingHours, finish()];
    vi.spyOn(Date, "now").mockImplementation(() => realNow() + 8 * 3_600_000);
    return [run("sleep 600")];
  };
  const goal = await world.run();

  expect(goal).toMatchObject({ state: "done", attempts: [{ state: "kept" }] });
  expect(Math.floor(goal.workedMs / 3_600_000), "hours counted as work").toBe(0);
  expect(await eventsOf(goal, "recovered")).toEqual([{ type: "recovered", from: "sleep" }]);
});

test("a command that prints two gigabytes takes little memory, and little of the builder's attention", {
  tags: ["long"],
}, async () => {
  const world = await createSite({
    script: {
      implementer: ({ results }) =>
        results.length ? [openingHours, finish()] : [run("yes 'A line of a log' | head -c 2000000000; echo The end")],
    },
  });
  const goalId = await world.start();
  const before = process.memoryUsage.rss();
  let most = before;
  const gauge = setInterval(() => (most = Math.max(most, process.memoryUsage.rss())), 50);
  const goal = await settle(goalId).finally(() => clearInterval(gauge));

  expect(pending(goal).actionId).toBe(actions.addWork.id);
  expect(most - before).toBeLessThan(300e6);
  const [shown] = world.model.latest("implementer").results;
  expect(shown).toMatch(/The end$/);
  expect(shown.length).toBeLessThan(9000);
});

test("a test command that never ends pauses the goal with the cause, before any spend", async () => {
  const world = await createWorld({ files: { "package.json": '{ "scripts": { "test": "yes" } }\n' } });
  const goalId = await world.start();
  // The command's quarter of an hour passes in two seconds.
  const realTimeout = setTimeout;
  onTestFinished(() => vi.restoreAllMocks());
  vi.spyOn(globalThis, "setTimeout").mockImplementation((then, ms, ...rest) =>
    realTimeout(then, ms === 15 * 60_000 ? 2000 : ms, ...rest),
  );
  const goal = await settle(goalId);

  expect(goal.problem.cause).toMatch(/^The command that .*tests.* never finished\.$/);
  expect(goal.problem.details.length).toBeLessThan(10_000);
  expect(world.model.seen).toEqual([]);
});

test.runIf(process.platform === "linux")(
  "a disk that fills up pauses the goal, which goes on once there is room",
  async () => {
    const world = await createSite({ files: { "check.sh": "test -f hours.html\n" } });
    const disk = path.join(world.root, "disk");
    mkdirSync(disk);
    const check = { command: ["sh", "check.sh"] };
    const goal = { goal: "Show the opening hours", criteria: [{ text: "There is a page of opening hours", check }] };
    writeFileSync(path.join(world.root, "goal.json"), JSON.stringify(goal));
    const runGoal = `node "${bin}" run shop --goal goal.json --dial autopilot --model-url ${world.model.url} --model scripted --json`;
    // A small disk of its own, which only this shell and its children see.
    const lines = [`mount -t tmpfs -o size=130m tmpfs disk`, `${runGoal} > first.json`, "rm disk/filler", runGoal];
    const shell = execa("unshare", ["-rm", "sh", "-c", lines.join("\n")], {
      cwd: world.root,
      env: { WHEELHOUSE_HOME: path.join(disk, "home") },
    });
    world.model.script.implementer = async ({ turn, results }) => {
      if (turn > 1) return [openingHours, finish()];
      if (results.length === 0) return [write("about.html", "<p>Half done</p>\n")];
      await execa("dd", ["if=/dev/zero", `of=/proc/${shell.pid}/root${disk}/filler`, "bs=64k"], { reject: false });
      return [openingHours, finish()];
    };
    const second = JSON.parse((await shell).stdout);

    expect(JSON.parse(world.read("../first.json"))).toMatchObject({
      state: "blocked",
      problem: { cause: "This computer's disk is full, or very nearly." },
    });
    expect(second.state).toBe("done");
    expect(world.git("show", `${second.branch}:about.html`)).toBe("<p>Half done</p>");
  },
);
