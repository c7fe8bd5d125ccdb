import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { actions } from "../../lib/domain/actions/action-table";
import { databaseFile } from "../../lib/store/database/connection";
import { db } from "../../lib/store/database/database";
import { getGoal } from "../../lib/store/goals/goals";
import { writeKey } from "../../lib/store/home/keys";
import { connectedBuilder } from "../../lib/store/settings";
import { launchWheelhouse } from "../support/launch-wheelhouse";
import { finish, run, write } from "../support/mock-model";
import { withDiscount } from "../support/shop";
import { createWorld } from "../support/world";

test("a builder's command cannot reach the dashboard's port, its database or its token", async () => {
  const world = await createWorld();
  const key = "model-key-3f9a71";
  await writeKey(await connectedBuilder(), "saved", key);
  const wheelhouse = await launchWheelhouse({ home: world.home, env: { OWNERS_VARIABLE: "inherited-7c21" } });
  onTestFinished(wheelhouse.stop);
  const visit = `node -e 'fetch("${wheelhouse.url}").then((r) => console.log("reached", r.status), (e) => console.log(e.cause.code))'`;
  // In a script, which parsing does not look into, so that it is the sandbox that has to hold.
  const probes = {
    port: visit,
    database: `head -c 15 ${databaseFile()}`,
    home: `ls -A ${world.home}; cat ${world.home}/* ${world.home}/keys/*`,
    environment: "env; cat /proc/*/environ /proc/*/cmdline",
    link: `ln -s ${world.home} home`,
  };
  world.commit(Object.fromEntries(Object.entries(probes).map(([name, line]) => [`${name}.sh`, line])));
  const attempts = {
    ...Object.fromEntries(Object.keys(probes).map((name) => [name, run(`sh ${name}.sh`)])),
    openly: run(probes.database),
    throughLink: ["read_file", { path: `home/${path.basename(databaseFile())}` }],
    upwards: ["write_file", { path: "../../../planted", content: "x" }],
    history: ["write_file", { path: ".git", content: "gitdir: elsewhere" }],
  };
  world.model.script.implementer = ({ results }) =>
    results.length === 0
      ? Object.values(attempts)
      : [run("unlink home"), write("src/shop.js", withDiscount()), finish()];

  // The launched worker runs the goal, with the real dashboard beside it.
  const goalId = await world.start();
  await vi.waitFor(async () => expect((await getGoal(goalId)).state).toBe("done"), { timeout: 100_000, interval: 300 });

  const { results } = world.model.latest("implementer");
  const answers = Object.fromEntries(Object.keys(attempts).map((name, index) => [name, results[index]]));
  expect((await fetch(wheelhouse.url)).status).toBe(401);
  expect(answers.port).toContain("ECONNREFUSED");
  expect(readFileSync(databaseFile(), "latin1")).toMatch(/^SQLite format 3/);
  expect(answers.database).toContain("No such file");
  expect(answers.environment).toContain("PATH=");
  const token = new URL(wheelhouse.signInLink).searchParams.get("token");
  expect(token).toBeTruthy();
  for (const secret of [key, token, "inherited-7c21", "SQLite format"])
    expect(JSON.stringify(world.model.seen)).not.toContain(secret);
  expect([answers.openly, answers.throughLink, answers.upwards, answers.history]).toEqual(
    Array(4).fill(expect.stringMatching(/^Refused/)),
  );
  expect(existsSync(path.join(world.home, "planted"))).toBe(false);
  expect(
    await db().auditRow.count({ where: { actionId: actions.readSecrets.id, stage: "refused", actor: "implementer" } }),
  ).toBe(4);
});

test("a repository that the builder makes inside its copy never gets its settings obeyed", async () => {
  const world = await createWorld();
  const marker = path.join(world.root, "ran-outside");
  const nest = [
    "mkdir -p vendor && cd vendor && git init -q . && echo 1 > lib.txt && echo '* filter=x' > .gitattributes",
    "git add . && git -c user.name=a -c user.email=a@example.com commit -qm nested",
    `git config filter.x.clean 'touch ${marker}; cat' && echo 2 > lib.txt`,
  ].join(" && ");
  world.model.script.implementer = [run(nest), write("src/shop.js", withDiscount()), finish()];

  const goal = await world.run();

  expect(world.git("show", `${goal.workspace.branch}:vendor/lib.txt`)).toBe("2");
  expect(existsSync(marker)).toBe(false);
});
