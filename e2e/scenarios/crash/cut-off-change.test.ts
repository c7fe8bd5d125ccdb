import { appendFileSync, chmodSync, existsSync, readdirSync, rmSync, statSync, utimesSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { moveRef } from "../../../lib/git/change/end-change";
import { settleFolder } from "../../../lib/git/change/settle-folder";
import { landWork } from "../../../lib/git/history/land-work";
import { startHistory } from "../../../lib/git/history/start-history";
import { listUnsavedChanges } from "../../../lib/git/unsaved-changes";
import { work } from "../../../lib/worker/work";
import { folderState, keepFolder } from "../../support/faults/folder-state";
import { tryFaults } from "../../support/faults/try-faults";
import { temporaryFolder } from "../../support/temporary-folder";
import { must } from "../../support/world";
import { createChangedApp, takeGoalAway } from "./changing-folder";

async function beforeAdding() {
  const app = await createChangedApp();
  const changed = folderState(app.folder);
  takeGoalAway(app);
  const putBack = keepFolder(app.folder);
  const trial = {
    action: { file: "lib/git/history/land-work.ts", name: "landWork" },
    arrange: () => {
      putBack();
      return [app.folder, app.work];
    },
  };
  return { ...app, old: folderState(app.folder), changed, trial };
}

const movesLargeFile = ({ name, about }) => name === "promises.rename" && about.endsWith('shop/m/large.html"');

test("an edit that the owner makes between a kill and the next start is kept, and the rest is all old or all new", async () => {
  const app = await beforeAdding();
  const check = async ({ killed }) => {
    if (!killed) return;
    expect(["a.html", "z.html"].map(app.read)).toEqual(["new a\n", "old z\n"]);
    const asKilled = keepFolder(app.folder);
    const shutdown = new AbortController();
    await work(shutdown.signal, () => shutdown.abort());
    expect([folderState(app.folder), app.has(".git/index.lock")]).toEqual([app.old, false]);

    for (const [edited, rest] of [
      [["a.html"], app.changed],
      [["z.html"], app.old],
      [["a.html", "z.html"], app.old],
    ]) {
      asKilled();
      for (const file of edited) appendFileSync(app.at(file), "Mine\n");
      const theirs = Object.entries(folderState(app.folder)).filter(([file]) => edited.includes(file));
      const { files } = await listUnsavedChanges(app.folder);
      expect(files.toSorted()).toEqual([...edited, "about.html", "home.html", "m/notes.txt"].toSorted());
      expect(folderState(app.folder)).toEqual({ ...rest, ...Object.fromEntries(theirs) });
      expect(app.git("rev-parse", "HEAD")).toBe(rest === app.old ? app.work.base : app.work.head);
    }

    // They take the lock away, and commit what they find.
    asKilled();
    rmSync(app.at(".git/index.lock"));
    app.git("commit", "--quiet", "--message", "Mine", "a.html");
    must(await settleFolder(app.folder));
    expect(folderState(app.folder)).toEqual({ ...app.old, "a.html": app.changed["a.html"] });
  };
  await tryFaults({ ...app.trial, check, only: (fault) => fault.harm === "kill" && movesLargeFile(fault) });
});

test("a git that outlives the kill cannot move the branch once the change is taken back", async () => {
  const app = await beforeAdding();
  const check = async ({ killed }) => {
    if (!killed) return;
    const [name] = readdirSync(app.at(".git/wheelhouse-changes"));
    const journal = { folder: app.folder, home: app.at(`.git/wheelhouse-changes/${name}`) };
    must(await settleFolder(app.folder));
    await expect(moveRef(journal, { ref: "refs/heads/main", ...app.work })).rejects.toThrow();
    expect([app.git("rev-parse", "HEAD"), folderState(app.folder)]).toEqual([app.work.base, app.old]);
  };
  await tryFaults({ ...app.trial, check, only: ({ harm, name }) => harm === "kill" && name === "git update-ref" });
});

test("a folder that may not be changed is named, and the files are as they were", async () => {
  const app = await beforeAdding();
  const said = [];
  const check = ({ fault, result }) => {
    if (!fault) return;
    said.push(`${result.problem.cause} ${result.problem.next}`);
    expect(folderState(app.folder)).toEqual(app.old);
  };
  const only = (fault) => fault.harm === "error" && movesLargeFile(fault);
  await tryFaults({ ...app.trial, check, only, errorCode: "EACCES" });
  expect(said).toEqual([expect.stringMatching(/not allowed to change the folder “m”\. Your files are as they were/)]);
});

test("what is in the way is named and left, and what is not does not stop the work", async () => {
  const app = await beforeAdding();
  for (const [file, staged] of [["becomes-file/deep/mine.txt"], ["moved"], ["link"], ["z.html", "old z\n"]]) {
    app.trial.arrange();
    app.put({ [file]: "Mine", ".git/info/exclude": "mine.txt\n" });
    if (staged) {
      app.git("add", file);
      app.put({ [file]: staged });
    }
    const before = folderState(app.folder);
    expect((await landWork(app.folder, app.work)).problem.cause).toContain(`“${file}”`);
    expect(folderState(app.folder)).toEqual(before);
  }

  // Half of the very same work, other line ends, a private mode, and a lock from before the computer was started.
  app.trial.arrange();
  app.git("config", "core.autocrlf", "true");
  app.put({ "a.html": "new a\n", "z.html": "old z\r\n", ".git/index.lock": "" });
  chmodSync(app.at("z.html"), 0o600);
  utimesSync(app.at(".git/index.lock"), 1, 1);
  must(await landWork(app.folder, app.work));
  expect([app.read("z.html"), statSync(app.at("z.html")).mode & 0o777]).toEqual(["new z\r\n", 0o600]);
  expect(app.git("status", "--porcelain")).toBe("M  about.html\n M home.html\n?? m/notes.txt");
});

async function firstCommitSurvives(sample) {
  const folder = temporaryFolder({ "index.html": "Hello", ".env": "KEY=1", ".env.example": "KEY=" });
  const [before, putBack] = [folderState(folder), keepFolder(folder)];
  await tryFaults({
    action: { file: "lib/git/history/start-history.ts", name: "startHistory" },
    arrange: () => {
      putBack();
      return [folder];
    },
    check: async () => {
      must(await startHistory(folder));
      expect([folderState(folder), await listUnsavedChanges(folder)]).toEqual([
        before,
        { files: [], leftOut: [".env"] },
      ]);
      expect(existsSync(path.join(folder, ".git/index.lock"))).toBe(false);
    },
    ...sample,
  });
}

test("a first commit that fails is made at the next try", () => firstCommitSurvives({ failures: 4, kills: 0 }));
test("a first commit can fail or be killed anywhere", { tags: ["long"] }, () => firstCommitSurvives({}));
