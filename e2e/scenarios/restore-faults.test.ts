import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { execaNode } from "execa";
import { expect, test } from "vitest";
import { saveBackup } from "../../lib/owner/backup/make-backup";
import { restoreBackup } from "../../lib/owner/backup/restore/restore-backup";
import { closeDatabase } from "../../lib/store/database/database";
import { migrate } from "../../lib/store/database/migrate";
import { insertGoal, listGoals } from "../../lib/store/goals/goals";
import { getProject } from "../../lib/store/projects/projects";
import { folderWatcher } from "../../lib/worker/watch-folders";
import { folderState, keepFolder } from "../support/faults/folder-state";
import { tryFaults } from "../support/faults/try-faults";
import { bin } from "../support/launch-wheelhouse";
import { createSite } from "../support/site";
import { must } from "../support/world";

/** A home that has moved on since its backup, and an owner's folder that has lost its rules and a goal's branch. */
async function createMovedOn() {
  const world = await createSite();
  const file = path.join(world.root, "backup.tar.gz");
  mkdirSync(path.join(world.home, "projects"));
  const app = await world.beside("home/projects/bakery");
  await app.project();
  const project = await getProject(await world.project());
  const fresh = keepFolder(world.folder);
  const base = world.git("rev-parse", "HEAD");
  world.git("checkout", "--quiet", "-b", "wheelhouse/hours");
  world.commit({ "hours.html": "Open daily" });
  const [head, spec, gitFolder] = [world.git("rev-parse", "HEAD"), project.spec, `${world.folder}/.git`];
  world.git("checkout", "--quiet", "main");
  const facts = { firstPage: null, hadSetUpTurn: false, hasOwnProgress: false, confined: true, unsavedFiles: 0 };
  const workspace = { branch: "wheelhouse/hours", target: "main", base, head, spec, gitFolder, ...facts };
  await insertGoal(project.id, { text: "Saved", state: "stopped", workspace });
  world.put({ ".wheelhouse/config.local.yml": "# Saved\n" });
  app.put({ ".env": "KEY=mine", "orders.db": "Saved" });
  writeFileSync(path.join(world.home, "overrides.yml"), "# Saved\n");
  must(await saveBackup(file));
  const picture = async () => {
    const all = Object.entries(folderState(world.home)).filter(([name]) => /^(projects|overrides)/.test(name));
    return { files: Object.fromEntries(all), goals: (await listGoals()).map(({ text }) => text) };
  };
  const saved = await picture();

  fresh();
  await insertGoal(project.id, { text: "Made since" });
  app.put({ "orders.db": "Changed since" });
  writeFileSync(path.join(world.home, "overrides.yml"), "# Changed since\n");
  const since = await picture();
  await closeDatabase();
  const [reset, hasWork] = [keepFolder(world.root), () => world.git("branch", "--list", "wheelhouse/hours") !== ""];
  return { world, file, picture, saved, since, reset, hasWork };
}

async function tryRestore(amounts) {
  const { world, file, picture, saved, since, reset, hasWork } = await createMovedOn();
  await tryFaults({
    action: { file: "lib/owner/backup/restore/restore-backup.ts", name: "restoreBackup" },
    arrange: async () => {
      await closeDatabase();
      reset();
      return [file];
    },
    check: async ({ killed, result, error }) => {
      expect(error).toBeUndefined();
      await closeDatabase();
      // What every command and every start does first.
      must(await migrate());
      const now = await picture();
      const said = result?.problem ? `${result.problem.cause} ${result.problem.next}` : "";
      if (killed) expect([saved, since]).toContainEqual(now);
      else expect(now, said).toEqual(result.ok || said.includes("will finish the restore") ? saved : since);
      if (result?.ok && result.value.problems.length === 0) expect(hasWork()).toBe(true);

      if (now.goals.length === since.goals.length) {
        expect([hasWork(), world.has(".wheelhouse")]).toEqual([false, false]);
        must(await restoreBackup(file));
      } else await folderWatcher()();
      expect(await picture()).toEqual(saved);
      expect([world.git("show", "wheelhouse/hours:hours.html"), world.read(".wheelhouse/config.local.yml")]).toEqual([
        "Open daily",
        "# Saved\n",
      ]);
      const [aside, ...others] = readdirSync(path.join(world.home, "backups")).filter((name) =>
        existsSync(path.join(world.home, "backups", name, "wheelhouse.db")),
      );
      expect(others).toEqual([]);
      expect(folderState(path.join(world.home, "backups", aside))["projects/bakery/orders.db"]).toContain("since");
    },
    ...amounts,
  });
}

/** The rest are tar's, some hundreds of them, all while it unpacks into a scratch folder. */
const isOurs = ({ name }) => /^(promises\.|git )/.test(name);

test("a restore that fails or is killed leaves the home wholly old or wholly new", { tags: ["long"] }, () =>
  tryRestore({ only: isOurs, failures: 5, kills: 1, seed: 14 }),
);

test.each([
  ["every failure of ours", { only: isOurs, kills: 0 }],
  ["every kill", { only: isOurs, failures: 0 }],
  ["faults in unpacking", { only: (fault) => !isOurs(fault), failures: 30, kills: 5 }],
])("the same for %s", { tags: ["long"], timeout: 1_800_000 }, (_, amounts) => tryRestore(amounts));

test("doctor finishes a restore that was killed between its renames", async () => {
  const world = await createSite();
  await insertGoal(await world.project(), { text: "Saved" });
  await closeDatabase();
  // The old data is out, and the new is not in yet.
  mkdirSync(path.join(world.home, ".restore-999999999-abcdef"));
  const moves = ["wheelhouse.db", "wheelhouse.db-wal"]
    .filter((name) => existsSync(path.join(world.home, name)))
    .map((name) => ({ from: `.restore-999999999-abcdef/${name}`, to: name }));
  for (const { from, to } of moves) renameSync(path.join(world.home, to), path.join(world.home, from));
  rmSync(path.join(world.home, "wheelhouse.db-shm"), { force: true });
  writeFileSync(path.join(world.home, "restoring.json"), JSON.stringify({ out: [], in: moves }));

  const { stdout } = await execaNode(bin, ["doctor", "--json"], { reject: false, nodeOptions: [] });
  expect(JSON.parse(stdout).builder).toMatchObject({ model: "scripted" });
  expect((await listGoals()).map(({ text }) => text)).toEqual(["Saved"]);
  expect(readdirSync(world.home).filter((name) => /^\.restore|restoring\.json/.test(name))).toEqual([]);
});
