import { randomBytes } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { finish, run } from "../../../e2e/support/mock-model";
import { createSite, openingHours } from "../../../e2e/support/site";
import { temporaryFolder } from "../../../e2e/support/temporary-folder";
import { toolsIn } from "../../../e2e/support/tool-context";
import { approve, must } from "../../../e2e/support/world";
import { patchFingerprint } from "../../git/changes";
import { snapshot } from "../../git/copies/snapshot";
import { gitList } from "../../git/git";
import { startHistory } from "../../git/history/start-history";
import { gitVersion } from "../../git/version";
import { copyStarter } from "../../owner/projects/new/copy-starter";

async function withTools(files) {
  const { world, toolbox } = await toolsIn(files);
  return { ...world, call: toolbox.call, at: (file) => path.join(world.folder, file) };
}

test("a file that is read, changed and written again keeps its line ends, its mark and its encoding", async () => {
  const { call, at } = await withTools({ "other.txt": "" });
  const ways = {
    "windows.txt": (text) => Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`),
    "mixed.txt": (text) => Buffer.from(text.replace("é\n", "é\r\n")),
    "old-mac.txt": (text) => Buffer.from(text.replaceAll("\n", "\r")),
    "western.txt": (text) => Buffer.from(text, "latin1"),
    "little.txt": (text) => Buffer.from(`\uFEFF${text}`, "utf16le"),
    "big.txt": (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16(),
  };
  for (const [file, save] of Object.entries(ways)) {
    writeFileSync(at(file), save("café\none\nend\n"));
    const read = (await call("read_file", { path: file })).replace(/\r\n?/g, "\n");
    await call("write_file", { path: file, content: read.replace("one", "thé.\ntwo") });
    expect(readFileSync(at(file)), file).toEqual(save("café\nthé.\ntwo\nend\n"));
    await call("edit_file", { path: file, find: "two\nend", replace: "2\n3\nend" });
    expect(readFileSync(at(file)), file).toEqual(save("café\nthé.\n2\n3\nend\n"));
  }
});

test("a page is saved in the encoding that it names, and what that cannot hold is refused", async () => {
  const page = (charset, words) => `<meta charset="${charset}">${words}`;
  const { call, at, read } = await withTools({ "a.html": page("Shift_JIS", "Hello") });
  const write = (content) => call("write_file", { path: "a.html", content });
  await write(page("Shift_JIS", "あ"));
  expect(await write(page("Shift_JIS", "🍰"))).toMatch(/^Error: .*shift_jis.*🍰/);
  expect(readFileSync(at("a.html"), "latin1")).toBe(page("Shift_JIS", "\x82\xa0"));
  await write(page("utf-8", "あ🍰"));
  expect(read("a.html")).toBe(page("utf-8", "あ🍰"));
});

test("the builder is told of a file that git ignores, and an example of settings is kept all the same", async () => {
  const world = await withTools({ ".gitignore": ".env*\ndata/\n" });
  expect(await world.call("write_file", { path: "src/data/menu.json", content: "[]" })).toContain(
    "Git ignores src/data/menu.json",
  );
  expect(await world.call("write_file", { path: ".env.example", content: "KEY=" })).toBe("Saved .env.example.");
  const tree = await snapshot({ root: world.root, folder: world.folder }, []);
  expect(world.git("ls-tree", "-r", "--name-only", tree)).toBe(".env.example\n.gitignore");
});

test("starters and a first commit keep examples of settings, and not the settings", async () => {
  const settings = { ".env": "", ".env.local": "", ".env.example": "", ".env.local.sample": "", "src/data/a.js": "" };
  const kept = async (folder) => {
    must(await startHistory(folder));
    return (await gitList(folder, ["ls-files", "-z"])).filter((file) => file in settings);
  };
  const wanted = [".env.example", ".env.local.sample", "src/data/a.js"];
  expect(await kept(temporaryFolder({ ...settings, ".gitignore": ".env*\n" }))).toEqual(wanted);
  for (const starter of ["web-app", "website"]) {
    const copied = path.join(temporaryFolder(), "app");
    await copyStarter(starter, copied);
    const folder = temporaryFolder({
      ...settings,
      ".gitignore": readFileSync(path.join(copied, ".gitignore"), "utf8"),
    });
    expect(await kept(folder)).toEqual(wanted);
    const ignored = await gitList(folder, [
      "ls-files",
      "-z",
      "--cached",
      "--others",
      "--ignored",
      "--exclude-standard",
    ]);
    expect(ignored).toEqual([".env", ".env.local"]);
  }
});

async function withVideos(world, sizes: number[]) {
  world.git("config", "core.compression", "0");
  const base = world.git("rev-parse", "HEAD");
  world.commit(Object.fromEntries(sizes.map((size, index) => [`${index}.mp4`, randomBytes(size)])));
  return [base, world.git("rev-parse", "HEAD")];
}

test("a change to large files has a fingerprint, which tells one video from another", async () => {
  const world = await createSite();
  const [base, videos] = await withVideos(world, [42e6, 42e6]);
  const [[, one], [, other]] = [await withVideos(world, [2000]), await withVideos(world, [2000])];
  const prints = await Promise.all([base, one, other].map((to) => patchFingerprint(world.folder, videos, to)));
  expect(new Set(prints).size).toBe(3);
});

test("a goal removes two large videos, beside a larger one", { tags: ["long"] }, async () => {
  const world = await createSite({ script: { implementer: [run("rm 0.mp4 1.mp4"), openingHours, finish()] } });
  await withVideos(world, [42e6, 42e6, 110e6]);
  expect((await (await gitVersion(world.folder, "HEAD")).read(["2.mp4"]))[0].length).toBe(110e6);
  let goal = await world.run();
  while (goal.proposals.some(({ state }) => state === "pending")) goal = await approve(goal);
  expect([goal.problem, goal.state, world.has("0.mp4"), world.has("2.mp4")]).toEqual([null, "accepted", false, true]);
});

test("an edit inside a submodule, which no commit could hold, is refused with that cause", async () => {
  const { call, git } = await withTools({ ".gitmodules": '[submodule "theme"]\npath = theme\n' });
  git("update-index", "--add", "--cacheinfo", `160000,${git("rev-parse", "HEAD")},theme`);
  expect(await call("write_file", { path: "theme/style.css", content: "" })).toContain("is in the submodule theme");
  expect(await call("write_file", { path: "themes.css", content: "" })).toContain("Saved");
});
