import { chmodSync, readdirSync, renameSync, rmSync, symlinkSync } from "node:fs";
import path from "node:path";
import { expect } from "vitest";
import { settleFolder } from "../../../lib/git/change/settle-folder";
import { closeDatabase } from "../../../lib/store/database/database";
import { inPackage } from "../../../lib/store/paths";
import { acceptingGoals } from "../../support/accepted-goal";
import { largeText } from "../../support/faults/fault";
import { folderState, keepFolder } from "../../support/faults/folder-state";
import { tryFaults } from "../../support/faults/try-faults";
import { createSite } from "../../support/site";
import { must } from "../../support/world";

const files = {
  "a.html": "old a\n",
  "m/large.html": largeText("old"),
  "z.html": "old z\n",
  "becomes-folder": "a file\n",
  "becomes-file/deep/inner.txt": "inner\n",
  "gone/renamed.txt": "renamed\n",
  "run.sh": "true\n",
  ".env": "KEY=1\n",
};

/** An app with an accepted goal that makes every kind of change to a file, beside unsaved work of every kind. */
export async function createChangedApp() {
  const world = await createSite({ files });
  const at = (file) => path.join(world.folder, file);
  const projectId = await world.project();
  const base = world.git("rev-parse", "HEAD");
  const goalId = await acceptingGoals(world, projectId)("Change it all", {}, {}, () => {
    for (const file of ["becomes-folder", "becomes-file", ".env"]) rmSync(at(file), { recursive: true });
    renameSync(at("gone"), at("moved"));
    chmodSync(at("run.sh"), 0o755);
    symlinkSync("a.html", at("link"));
    const edits = { "a.html": "new a\n", "m/large.html": largeText("new"), "z.html": "new z\n" };
    world.commit({ ...edits, "becomes-folder/inner.txt": "in\n", "becomes-file": "a file now\n" });
  });
  const work = { target: "main", base, head: world.git("rev-parse", "HEAD") };
  world.put({ "about.html": "staged" });
  world.git("add", "about.html");
  world.put({ "home.html": "unsaved", "m/notes.txt": "untracked", ".env": "KEY=2\n", ".git/info/exclude": ".env\n" });
  return { ...world, at, projectId, goalId, work };
}

/** Makes the app what it was before the goal, with the same unsaved work. */
export function takeGoalAway(app): void {
  rmSync(app.at(".env"));
  app.git("read-tree", "-m", "-u", app.work.head, app.work.base);
  app.git("update-ref", "HEAD", app.work.base);
  app.put({ ".env": "KEY=2\n" });
}

const withoutFolders = (state) => Object.entries(state).filter(([, what]) => what !== "folder");

type Change = { file: string; name: string; args: unknown[]; records?: () => Promise<unknown> };

/** Each time, the folder, git and the records are all old or all new, the message says which, and a retry works. */
export async function expectAllOrNothing(app, { file, name, args, records }: Change, sample = {}) {
  const state = async () => ({
    files: folderState(app.folder),
    status: app.git("--no-optional-locks", "status", "--porcelain"),
    saved: app.git("log", "--topo-order", "--format=%T %s"),
    litter: readdirSync(app.at(".git"), { recursive: true }).filter((each) =>
      /\.lock$|^wheelhouse-changes\//.test(each),
    ),
    records: await records?.(),
  });
  const retry = async () => must(await (await import(inPackage(file)))[name](...args));
  const old = await state();
  await closeDatabase();
  const putBack = keepFolder(app.root);
  let changed: typeof old;

  return tryFaults({
    action: { file, name },
    arrange: async () => {
      await closeDatabase();
      putBack();
      return args;
    },
    check: async ({ fault, killed, result, error }) => {
      expect(error).toBeUndefined();
      if (!fault) {
        changed = await state();
        return expect([result.ok, changed.saved === old.saved, changed.litter]).toEqual([true, false, []]);
      }
      const said = result?.ok === false ? `${result.problem.cause} ${result.problem.next}` : "";
      expect(said).not.toMatch(/unsaved|Another program|went wrong/);
      // While the disk stays broken, a folder that the change emptied may be left.
      if (result?.ok) expect(withoutFolders(folderState(app.folder))).toEqual(withoutFolders(changed.files));
      else if (/as (they were|it was)/.test(said)) expect(folderState(app.folder)).toEqual(old.files);
      else expect(killed || fault.harm === "stays-broken").toBe(true);

      // As at the next start.
      if (killed || fault.harm === "stays-broken") must(await settleFolder(app.folder));
      const now = await state();
      const isNew = killed ? now.saved !== old.saved : result.ok;
      // After a kill the records catch up when the job is taken up again, which is the retry.
      const ignored = { ...(killed && { records: null }), litter: null };
      expect({ ...now, ...ignored }).toEqual({ ...(isNew ? changed : old), ...ignored });
      await retry();
      expect(await state()).toEqual(changed);
    },
    ...sample,
  });
}
