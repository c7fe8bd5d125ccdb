import { writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { actions } from "../../lib/domain/actions/action-table";
import { requestChanges } from "../../lib/owner/goals/request-changes";
import { setCommands } from "../../lib/owner/projects/change-project-settings";
import { saveMyChanges } from "../../lib/owner/projects/save-my-changes";
import { db } from "../../lib/store/database/database";
import { finish, run, write } from "../support/mock-model";
import { createSite, openingHours, shellCheck } from "../support/site";
import { approve, must, pending, settle } from "../support/world";

const landed = (goal) => goal.finalCheck.files.map((file) => file.path);

test("data that running the app rewrites, and secrets that it makes, are not part of the work", async () => {
  const world = await createSite({
    files: {
      "data/orders.db": "real rows",
      "reset.sh": ": > data/orders.db; echo x > debug.log; echo {} > secrets.json\n",
    },
    script: {
      implementer: [
        write("hours.html", '<script src="uploads/form.js"></script>'),
        write("uploads/form.js", "// App code\n"),
        run("sh reset.sh"),
        finish(),
      ],
    },
  });
  const goal = await approve(await world.run());
  expect(landed(goal)).toEqual(["checks/1.sh", "hours.html", "uploads/form.js"]);
  expect(world.read("data/orders.db")).toBe("real rows");
});

test("line ends that git would now store another way, and a page named like a check, ask nothing", async () => {
  const world = await createSite({
    files: { "checks/old.sh": "true\r\n", "check-in.html": "old\n" },
    script: { implementer: [openingHours, write("check-in.html", "new\n"), finish()] },
  });
  world.put({ ".gitattributes": "* text eol=lf\n" });
  world.git("add", ".gitattributes");
  world.git("commit", "--quiet", "--message", "Line ends");

  expect(landed(await world.run())).toEqual(["check-in.html", "checks/1.sh", "hours.html"]);
});

test("a submodule's files are there for the checks", async () => {
  const world = await createSite({ script: { tester: shellCheck("test -f hours.html && test -f vendor/lib.txt") } });
  const library = path.join(world.root, "library");
  world.git("init", "--quiet", library);
  writeFileSync(path.join(library, "lib.txt"), "");
  world.git("-C", library, "add", "lib.txt");
  world.git("-C", library, "commit", "--quiet", "--message", "First");
  world.git("-c", "protocol.file.allow=always", "submodule", "add", "--quiet", library, "vendor");
  world.commit({});

  const goal = await approve(await world.run());
  expect([goal.state, landed(goal), world.git("status", "--porcelain")]).toEqual([
    "accepted",
    ["checks/1.sh", "hours.html"],
    "",
  ]);
});

test("what the owner commits on the goal's branch is never moved or deleted", { tags: ["long"] }, async () => {
  const world = await createSite();
  const done = await world.run();
  world.git("switch", "--quiet", done.workspace.branch);
  world.commit({ "mine.txt": "mine" });
  const mine = world.git("rev-parse", "HEAD");
  world.git("switch", "--quiet", "main");

  world.model.script.tester = shellCheck("test -f map.html", 2);
  world.model.script.implementer = [write("map.html", ""), finish()];
  must(await requestChanges(done.id, { text: "There is a map" }));
  const again = await settle(done.id);
  world.git("switch", "--quiet", again.workspace.branch);
  world.commit({ "more.txt": "mine too" });
  const more = world.git("rev-parse", "HEAD");
  world.git("switch", "--quiet", "main");

  expect((await approve(again)).state).toBe("accepted");
  expect([done, again].map(({ workspace }) => world.git("rev-parse", workspace.branch))).toEqual([mine, more]);
});

test("work that the owner has squashed in by hand counts as added, at no further cost", async () => {
  const world = await createSite();
  const done = await world.run();
  world.git("merge", "--squash", done.workspace.branch);
  world.commit({});

  expect(await approve(done)).toMatchObject({ state: "accepted", landing: { commit: world.git("rev-parse", "HEAD") } });
  expect(world.turns("implementer")).toHaveLength(1);
});

test("a goal file is not called done again once its work has been taken out", async () => {
  const world = await createSite();
  const file = {
    goal: "Show the hours",
    criteria: [{ text: "There is a page", check: { command: ["test", "-f", "hours.html"] } }],
  };
  const first = await approve(await world.runFile(file));
  expect((await world.runFile(file)).id).toBe(first.id);

  world.git("revert", "--no-edit", "HEAD");
  const second = await world.runFile(file);
  expect([second.id === first.id, pending(second).actionId]).toEqual([false, actions.addWork.id]);
});

test.each(["merge", "rebase"])("Save my changes first leaves a half-done %s as it is", async (operation) => {
  const world = await createSite();
  const projectId = await world.project();
  world.git("switch", "--quiet", "--create", "other");
  world.commit({ "about.html": "theirs\n" });
  world.git("switch", "--quiet", "main");
  world.commit({ "about.html": "ours\n" });
  expect(() => world.git(operation, "other")).toThrow();

  expect((await saveMyChanges(projectId)).problem.cause).toMatch(/^We could not save.*joining two versions/);
  expect(world.git("status", "--porcelain")).toBe("UU about.html");
});

test("packages that the builder removed, and a lock left by a killed git, cost no try", {
  tags: ["long"],
}, async () => {
  const world = await createSite({
    dial: "copilot",
    script: { implementer: [run("rm -rf node_modules"), openingHours, finish()] },
  });
  const install = "mkdir -p node_modules && echo true > node_modules/runner.sh";
  must(
    await setCommands(await world.project(), {
      install,
      test: "sh node_modules/runner.sh",
      typecheck: "",
      lint: "",
      build: "",
    }),
  );
  const waiting = await approve(await world.run());
  world.put({ ".git/worktrees/app/index.lock": "" });

  const goal = await approve(waiting);
  expect([goal.state, goal.attempts.length]).toEqual(["done", 1]);
});

test("a process that has lost its lease stores nothing more", async () => {
  const implementer = async () => {
    await db().lease.updateMany({ data: { holder: "another process" } });
    return [openingHours, finish()];
  };
  expect(await (await createSite({ script: { implementer } })).run()).toMatchObject({ state: "working", attempts: [] });
});
