import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { createClient } from "@libsql/client";
import { execaNode, execaSync } from "execa";
import { create, extract, list } from "tar";
import { expect, test, vi } from "vitest";
import { actions } from "../../lib/domain/actions/action-table";
import { verifyAuditLog } from "../../lib/owner/activity/verify-audit";
import { saveBackup } from "../../lib/owner/backup/make-backup";
import { catchUpFolder, listFoldersBehind } from "../../lib/owner/backup/restore/catch-up";
import { restoreBackup } from "../../lib/owner/backup/restore/restore-backup";
import { createDraft } from "../../lib/owner/goals/draft/create-draft";
import { resumeGoal } from "../../lib/owner/goals/resume-goal";
import { viewHome } from "../../lib/owner/projects/views/home";
import { setRule } from "../../lib/owner/rules/set-rule";
import { planRelease } from "../../lib/release/plan-release";
import { closeDatabase, db } from "../../lib/store/database/database";
import { getGoal, listGoals } from "../../lib/store/goals/goals";
import { lockHome } from "../../lib/store/home/launcher-claim";
import { publishSecrets } from "../../lib/store/home/secrets";
import { findRelease, insertRelease } from "../../lib/store/live/releases";
import { listProjects } from "../../lib/store/projects/projects";
import { goalStatus } from "../../lib/wording/goals/goal-status";
import { folderWatcher } from "../../lib/worker/watch-folders";
import { bin } from "../support/launch-wheelhouse";
import { createSite } from "../support/site";
import { approve, must, settle } from "../support/world";

/** Its app lies in the home, as a starter or a clone does. */
async function createBackedUp() {
  const world = await createSite();
  mkdirSync(path.join(world.home, "projects"));
  return { world, app: await world.beside("home/projects/bakery"), file: path.join(world.root, "my backup.tar.gz") };
}

test("a goal that waited in one home is accepted in another, after the first is gone", async () => {
  const { world, app, file } = await createBackedUp();
  const waiting = await app.run();
  const [project] = await listProjects();
  const plan = must(
    await planRelease(project, {
      ...project.live,
      publishing: { host: "own", answers: {}, allowed: [], command: "true" },
      url: "http://127.0.0.1:1/",
    }),
  );
  const release = await insertRelease(project.id, plan);
  publishSecrets.write(project.id, { TOKEN: "made-up" });
  app.put({ "node_modules/big/index.js": "", "docs/notes.txt": "Unsaved" });
  symlinkSync("../home.html", path.join(app.folder, "docs/inside"));
  symlinkSync(world.root, path.join(app.folder, "outside"));
  writeFileSync(path.join(world.home, "overrides.yml"), "# mine\n");
  const before = await db().auditRow.findMany();
  must(await saveBackup(file));

  const names = [];
  await list({ file, onReadEntry: (entry) => names.push(entry.path) });
  expect(names.filter((name) => /^(keys|work|owner-secret|\.)|node_modules/.test(name))).toEqual([]);

  await closeDatabase();
  rmSync(world.home, { recursive: true });
  const home = path.join(world.root, "new home");
  vi.stubEnv("WHEELHOUSE_HOME", home);
  expect(must(await restoreBackup(file))).toMatchObject({
    projects: 1,
    missingFolders: [],
    leftOut: ["projects/bakery/outside"],
    setAside: null,
  });
  const read = (name) => readFileSync(path.join(home, name), "utf8");
  expect((await verifyAuditLog()).whole).toBe(true);
  const restored = { payload: '{"did":"restore-backup"}' };
  expect(await db().auditRow.findMany()).toMatchObject([...before, restored, restored]);
  expect(await findRelease(release.id)).toMatchObject({ state: "ended", ending: "cut-short" });
  expect(await db().$queryRaw`PRAGMA journal_mode`).toEqual([{ journal_mode: "wal" }]);
  expect(read("overrides.yml")).toBe("# mine\n");
  expect(read("projects/bakery/docs/notes.txt")).toBe("Unsaved");
  expect(read("projects/bakery/docs/inside")).toContain("Bakery");

  expect((await approve(await getGoal(waiting.id))).state).toBe("accepted");
  expect(read("projects/bakery/hours.html")).toContain("Open daily");
});

test("a fresh clone of the owner's folder gets its rules and its work back, and until then nothing is ready", async () => {
  const world = await createSite();
  const [remote, file] = [path.join(world.root, "remote.git"), path.join(world.root, "backup.tar.gz")];
  world.git("clone", "--quiet", "--bare", ".", remote);
  world.git("remote", "add", "--fetch", "origin", remote);
  world.commit({ "notes.txt": "Never pushed" });
  const waiting = await world.run();
  const { projectId } = waiting;
  must(await setRule({ projectId, actionId: actions.addPackage.id, class: "N" }));
  const rules = world.read(".wheelhouse/config.local.yml");
  must(await saveBackup(file));
  const clone = () => {
    rmSync(world.folder, { recursive: true, force: true });
    execaSync("git", ["clone", "--quiet", remote, world.folder]);
  };
  const label = async () => goalStatus(await getGoal(waiting.id)).label;

  // With no backup restored, the work is gone.
  clone();
  const lookAtFolders = folderWatcher();
  await lookAtFolders();
  expect((await getGoal(waiting.id)).problem).toMatchObject({ remedy: "rebuild" });
  expect((await viewHome()).needsYou).toMatchObject([{ status: { label: "Cannot go on" } }]);
  must(await resumeGoal(waiting.id));
  expect((await settle(waiting.id)).problem.cause).toContain("This work is not in your app's folder.");

  // A new computer, where the backup comes before the clone.
  await closeDatabase();
  for (const gone of [world.home, world.folder]) rmSync(gone, { recursive: true });
  expect(must(await restoreBackup(file)).missingFolders).toEqual([world.folder]);
  expect(await label()).toBe("Cannot go on");
  clone();
  await lookAtFolders();
  expect(await label()).toBe("Ready to add");
  expect(world.read(".wheelhouse/config.local.yml")).toBe(rules);
  expect(world.git("status", "--porcelain")).toBe("");
  expect(world.git("rev-parse", waiting.workspace.branch)).toBe(waiting.workspace.head);

  expect(await listFoldersBehind()).toMatchObject([{ branch: "main", canCatchUp: true }]);
  must(await catchUpFolder(projectId, "main"));
  expect([world.read("notes.txt"), await listFoldersBehind()]).toEqual(["Never pushed", []]);
  expect((await approve(await getGoal(waiting.id))).state).toBe("accepted");
  expect(world.read("hours.html")).toContain("Open daily");
  world.git("fsck", "--full");
});

test("the commands put back what was saved, over a damaged database, which is kept", async () => {
  const { world, file } = await createBackedUp();
  must(await createDraft(await world.project(), "Saved"));
  const run = async (...args) => {
    const { exitCode, stdout } = await execaNode(bin, [...args, "--json"], { reject: false, nodeOptions: [] });
    return { exitCode, ...JSON.parse(stdout) };
  };
  const saved = await run("backup", file);
  expect(saved).toEqual({ exitCode: 0, file, bytes: readFileSync(file).length, keysHeld: [], leftOut: [] });
  expect(readdirSync(world.home).filter((name) => name.startsWith("."))).toEqual([]);
  expect(await run("backup", file)).toMatchObject({ exitCode: 2, error: { next: "Give the backup a new name." } });

  await closeDatabase();
  for (const side of ["-wal", "-shm"]) rmSync(path.join(world.home, `wheelhouse.db${side}`), { force: true });
  writeFileSync(path.join(world.home, "wheelhouse.db"), "Not a database any more");
  const { exitCode, setAside } = await run("restore", file);
  expect(exitCode).toBe(0);
  expect(readFileSync(path.join(setAside, "wheelhouse.db"), "utf8")).toBe("Not a database any more");
  expect((await listGoals({})).map(({ text }) => text)).toEqual(["Saved"]);
});

test("a backup that cannot be used, or a home in use, changes nothing", async () => {
  const { world, file } = await createBackedUp();
  const projectId = await world.project();
  must(await saveBackup(file));
  const { goalId } = must(await createDraft(projectId, "Made since"));
  const other = path.join(world.root, "other.tar.gz");
  const causeOf = async (given = other) => (await restoreBackup(given)).problem?.cause;
  const repack = async (change) => {
    const cwd = path.join(world.root, "unpacked");
    rmSync(cwd, { recursive: true, force: true });
    mkdirSync(cwd);
    await extract({ file, cwd });
    await change(path.join(cwd, "wheelhouse.db"));
    await create({ file: other, cwd, gzip: true }, readdirSync(cwd));
  };

  expect(await causeOf()).toContain("no file");
  const whole = readFileSync(file);
  for (const bytes of ["", "A shopping list", whole.subarray(0, whole.length / 2), whole.subarray(0, -4)]) {
    writeFileSync(other, bytes);
    expect(await causeOf(), `${bytes.length} bytes`).toContain("could not read a whole backup");
  }
  for (const spoil of [(database) => rmSync(database), (database) => writeFileSync(database, "Rubbish")]) {
    await repack(spoil);
    expect(await causeOf()).toContain("could not read a whole backup");
  }
  await repack(async (database) => {
    const client = createClient({ url: `file:${database}` });
    await client.execute("INSERT INTO _migrations VALUES ('9999_later', '')");
    client.close();
  });
  expect(await causeOf()).toBe("A newer Wheelhouse made this backup.");

  const unlock = await lockHome();
  expect(await causeOf(file)).toBe("Wheelhouse is still at work.");
  await unlock();
  await db().lease.create({ data: { goalId, holder: "another", pid: process.pid, renewedAt: new Date() } });
  expect(await causeOf(file)).toBe("Wheelhouse is still at work.");

  expect((await getGoal(goalId)).text).toBe("Made since");
  expect(existsSync(path.join(world.home, "backups"))).toBe(false);
  expect(readdirSync(world.home).filter((name) => name.startsWith("."))).toEqual([]);
});
