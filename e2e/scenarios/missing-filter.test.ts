import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test, vi } from "vitest";
import { cloneProject } from "../../lib/git/history/clone-project";
import { landWork } from "../../lib/git/history/land-work";
import { listUnsavedChanges } from "../../lib/git/unsaved-changes";
import { saveMyChanges } from "../../lib/owner/projects/save-my-changes";
import { finish, run, write } from "../support/mock-model";
import { createSite, openingHours } from "../support/site";
import { approve, must } from "../support/world";

const pointer = (digit) => `version https://git-lfs.github.com/spec/v1\noid sha256:${digit.repeat(64)}\nsize 7\n`;
const files = {
  ".gitattributes": "*.svg filter=lfs -text\n*.note filter=vault\n*.txt filter=shout\n",
  ".gitignore": "out/\n",
  "logo.svg": pointer("a"),
  "map.svg": pointer("b"),
  "plan.note": "scrambled",
};
// Under names that no computer has, so that this holds where Git LFS is installed too.
const settings = `[filter "lfs"]\nprocess = absent-lfs filter-process\nclean = absent-lfs clean -- %f\nrequired = true
[filter "vault"]\nclean = "\\"/absent tools/vault\\" lock"\nsmudge = cat\nrequired
[filter "shout"]\nclean = tr a-z A-Z\nsmudge = cat\nrequired = true\n`;

function setFilters(world, where) {
  const own = path.join(world.root, "gitconfig");
  writeFileSync(where === "user" ? own : path.join(world.folder, ".git/config"), settings, { flag: "a" });
  if (where === "user") vi.stubEnv("GIT_CONFIG_GLOBAL", own);
}

test.each(["repository", "user"])("a goal lands beside files whose filter the %s's settings require", async (where) => {
  const edits = [
    write("logo.svg", "<svg/>"),
    write("plan.note", "plain"),
    run("mv map.svg moved.svg; mkdir out; touch out/a"),
  ];
  const additions = [write("new.svg", "<svg/>"), write("new.txt", "hello")];
  const world = await createSite({
    files,
    script: {
      implementer: ({ results }) => [...(results.length > 0 ? [] : [...edits, ...additions, openingHours]), finish()],
    },
  });
  setFilters(world, where);
  // As the owner's folder is after the filter has run once.
  world.put({ "logo.svg": "picture", "plan.note": "secret", "about.html": "Unsaved" });
  must(await saveMyChanges(await world.project()));
  expect((await listUnsavedChanges(world.folder)).sealed).toEqual(["logo.svg", "plan.note"]);
  expect((await approve(await world.run())).state).toBe("accepted");
  const told = JSON.stringify(world.model.seen);
  for (const words of [
    "Not yet: some of your work will be left out",
    "Refused: logo.svg needs a git filter",
    "Changes to map.svg cannot be committed",
    "ignores, or what looks like secrets or data: out/",
  ])
    expect(told).toContain(words);

  const stored = (file) => world.git("cat-file", "blob", `HEAD:${file}`);
  for (const [file, text] of Object.entries(files)) expect(stored(file)).toBe(text.trim());
  expect(["about.html", "new.svg", "new.txt"].map(stored)).toEqual(["Unsaved", "<svg/>", "HELLO"]);
  expect(["logo.svg", "plan.note", "new.svg"].map(world.read)).toEqual(["picture", "secret", "<svg/>"]);
  expect(["hours.html", "map.svg", "moved.svg"].map(world.has)).toEqual([true, true, false]);
});

test("such a repository can be cloned, and a commit that would put a pointer in the owner's folder is refused", async () => {
  const world = await createSite({ files });
  const base = world.git("rev-parse", "HEAD");
  world.commit({ "logo.svg": pointer("c") });
  const head = world.git("rev-parse", "HEAD");
  world.git("reset", "--quiet", "--hard", base);
  setFilters(world, "user");

  const clone = path.join(world.home, "projects/clone");
  must(await cloneProject(pathToFileURL(world.folder).href, clone));
  expect(readFileSync(path.join(clone, "logo.svg"), "utf8")).toBe(pointer("a"));
  expect((await landWork(world.folder, { target: "main", base, head })).problem.cause).toContain("“logo.svg”");
  expect(world.git("rev-parse", "HEAD")).toBe(base);
});
