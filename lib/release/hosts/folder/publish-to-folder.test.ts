import { readdirSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { folderState, keepFolder } from "../../../../e2e/support/faults/folder-state";
import { tryFaults } from "../../../../e2e/support/faults/try-faults";
import { storedProjects } from "../../../../e2e/support/stored-project";
import { temporaryFolder } from "../../../../e2e/support/temporary-folder";
import { must } from "../../../../e2e/support/world";
import { listServedFolders, saveServedFolder } from "../../../store/live/served-folders";
import { halfChanged } from "./change-served-folder";
import { planFolder, publishToFolder } from "./publish-to-folder";
import { putBack } from "./put-back";
import { takeBack } from "./swap";

const newProject = storedProjects();

async function servedFolder(theirs) {
  const [projectId, to] = [await newProject(), temporaryFolder(theirs)];
  const order = (files, allowed = []) => ({ projectId, to, site: temporaryFolder(files), allowed });
  return { to, order, inTheWay: async (files) => must(await planFolder(order(files))).inTheWay };
}
const stateOf = (files) => folderState(temporaryFolder(files));

test("a file of theirs is never replaced unasked, never removed, and can be put back", async () => {
  const theirs = { "index.html": "Theirs", "robots.txt": "Same", "blog/a.html": "Theirs" };
  const { to, order, inTheWay } = await servedFolder(theirs);
  const ours = { "index.html": "Ours", "robots.txt": "Same", blog: "Now a file" };
  expect([(await publishToFolder(order(ours))).ok, folderState(to)]).toEqual([false, stateOf(theirs)]);

  const allowed = await inTheWay(ours);
  expect(allowed.map((file) => file.path).sort()).toEqual(["blog/a.html", "index.html"]);
  must(await publishToFolder(order(ours, allowed)));
  must(await publishToFolder(order({ "index.html": "Newer", "menu.html": "Rye" })));
  expect(folderState(to)).toEqual(stateOf({ "index.html": "Newer", "menu.html": "Rye", "robots.txt": "Same" }));

  must(await putBack(to, (await listServedFolders({ path: to }))[0].replaced[0].id));
  expect(folderState(to)).toEqual(stateOf({ ...theirs, "menu.html": "Rye" }));
  expect((await inTheWay({ "index.html": "Newer" })).map((file) => file.path)).toEqual(["index.html"]);
});

test("a file of ours that was edited there is theirs, and nothing is written through a link", async () => {
  const { to, order, inTheWay } = await servedFolder({});
  must(await publishToFolder(order({ "a.html": "Ours", "b.html": "Ours" })));
  for (const file of ["a.html", "b.html"]) writeFileSync(path.join(to, file), "Edited");
  const elsewhere = temporaryFolder();
  symlinkSync(elsewhere, path.join(to, "pictures"));
  const next = { "a.html": "Newer", "pictures/a.png": "" };
  const allowed = await inTheWay(next);
  expect(allowed.map((file) => file.path)).toEqual(["a.html", "pictures"]);
  must(await publishToFolder(order(next, allowed)));
  expect([folderState(to), readdirSync(elsewhere)]).toEqual([stateOf({ ...next, "b.html": "Edited" }), []]);
});

test("a folder that is gone, as an unplugged disk is, is not made afresh", async () => {
  const { to, order } = await servedFolder({});
  const { ok } = await publishToFolder({ ...order({ "index.html": "" }), to: path.join(to, "disk") });
  expect([ok, readdirSync(to)]).toEqual([false, []]);
});

async function publishWithFaults(kills) {
  const theirs = { "theirs.txt": "Theirs", "logo.png": "Theirs" };
  const { to, order, inTheWay } = await servedFolder(theirs);
  const old = { "index.html": "Old", menu: "A file", "news/a.html": "Old", "gone/deep/a.css": "Old" };
  const fresh = { "index.html": "New", "menu/index.html": "Now a folder", news: "Now a file", "logo.png": "Ours" };
  must(await publishToFolder(order(old)));
  const [reset, [recorded], next] = [
    keepFolder(to),
    await listServedFolders({ path: to }),
    order(fresh, await inTheWay(fresh)),
  ];
  const [before, after] = [
    { ...theirs, ...old },
    { ...theirs, ...fresh },
  ].map(stateOf);
  // What a visitor can get: a folder that is left empty, or a workplace that could not be removed, is none of it.
  const visible = (state) =>
    Object.fromEntries(Object.entries(state).filter(([file]) => !/^\.wheelhouse-|^gone(\/deep)?\/?$/.test(file)));
  const now = () => visible(folderState(to));

  await tryFaults({
    action: { file: "lib/release/hosts/folder/publish-to-folder.ts", name: "publishToFolder" },
    kills,
    seed: 8,
    arrange: async () => {
      reset();
      await saveServedFolder(recorded);
      return [next];
    },
    check: async ({ killed, result, error }) => {
      expect(error).toBeUndefined();
      const needsRecovery = killed || result.problem?.cause === halfChanged;
      // As the worker does when it starts.
      if (needsRecovery) await takeBack(to);
      const states = (killed ? [before, after] : [result.ok ? after : before]).map(visible);
      expect(states).toContainEqual(now());
      must(await publishToFolder(next));
      expect([now(), readdirSync(to).filter((name) => name.startsWith("."))]).toEqual([visible(after), []]);
      must(await putBack(to, (await listServedFolders({ path: to }))[0].replaced[0].id));
      expect(now()["logo.png"]).toBe(before["logo.png"]);
    },
  });
}

test(
  "whichever file operation fails, or is killed, the folder is wholly old or new, and a retry works",
  { tags: ["long"] },
  () => publishWithFaults(4),
);
test("the same, with a kill at every operation", { tags: ["long"] }, () => publishWithFaults("all"));
