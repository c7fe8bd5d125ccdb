import { randomUUID } from "node:crypto";
import { existsSync, readFileSync, symlinkSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { mostKeptBytes } from "../../domain/projects/kept-data";
import { makeSandbox, writeFiles } from "../../sandbox/fixtures/make-sandbox";
import { specOf } from "../fixtures/make-checkout";
import { openPreviewStorage } from "../front/preview-storage";
import { holdsData } from "./files/data-files";
import { mergeJson } from "./merge-json";
import { openStores } from "./open-stores";
import { watchEntered } from "./watch-entered";

async function copyWith(files, sample = {}) {
  const sandbox = makeSandbox(files);
  const browser = openPreviewStorage(sample, "try.localhost");
  const stores = await openStores({ sandbox, spec: specOf("node server.js") }, browser);
  const at = (file) => path.join(sandbox.folder, file);
  const read = (file) => (existsSync(at(file)) ? readFileSync(at(file), "utf8") : null);
  return { stores, browser, at, read, write: (written) => writeFiles(sandbox.folder, written) };
}

test("data is told from code, settings, caches and builds", () => {
  const data = [
    "db.json",
    "instance/app.db",
    "dist/app.sqlite",
    "uploads/3f9a",
    "public/uploads/me.png",
    ".data/notes.txt",
    "orders.csv",
  ];
  const other = [
    "server.js",
    "uploads/run.php",
    "package.json",
    "tsconfig.json",
    ".env",
    "secrets.json",
    "dist/index.json",
    ".cache/a.json",
    "app.log",
    "src/routeTree.gen.ts",
    "data/app.db-wal",
    ".github/ci.yml",
  ];
  expect([...data, ...other].filter(holdsData)).toEqual(data);
});

test("files go over the next version's, but never over what it has changed or through a link", async () => {
  const first = await copyWith({ "list.csv": "a", "menu.txt": "tea", "shape.json": "[]" });
  const entered = {
    "list.csv": "a,b",
    "menu.txt": "tea,cake",
    "shape.json": "[1]",
    "uploads/me.png": "me",
    "media/x.png": "x",
    "new.txt": "mine",
  };
  first.write({ ...entered, "server.js": "changed" });
  symlinkSync(first.at("../secret"), first.at("link.txt"));
  const kept = await first.stores.read();
  expect(Object.keys(kept.files).sort()).toEqual(
    Object.keys(entered)
      .map((file) => `app/${file}`)
      .sort(),
  );

  const next = await copyWith({
    "list.csv": "a",
    "menu.txt": "coffee",
    "shape.json": '{"items":[]}',
    "new.txt": "theirs",
    "src/a.js": "",
  });
  symlinkSync(next.at("src"), next.at("media"));
  expect(
    await next.stores.carry({ ...kept, files: { ...kept.files, "app/../out.txt": kept.files["app/new.txt"] } }, ""),
  ).toEqual([
    "This version has its own “media/x.png”, so we left yours out.",
    "This version has its own “menu.txt”, so we left yours out.",
    "This version has its own “new.txt”, so we left yours out.",
    "This version stores “shape.json” in a new way, so we left yours out.",
  ]);
  const files = ["list.csv", "uploads/me.png", "menu.txt", "new.txt", "src/x.png", "../out.txt"];
  expect(files.map(next.read)).toEqual(["a,b", "me", "coffee", "theirs", null, null]);
  expect((await next.stores.read()).files).toEqual(kept.files);
  await next.stores.putBack("");
  expect(files.map(next.read)).toEqual(["a", null, "coffee", "theirs", null, null]);
});

test("an entry still belongs to a sample account whose id is made up at each start", async () => {
  const sample = (id) => ({ "users.json": JSON.stringify([{ id, name: "Olive" }]), "notes.json": "[]" });
  const id = randomUUID();
  const [first, next] = [await copyWith(sample(id)), await copyWith(sample(randomUUID()))];
  first.write({ "notes.json": JSON.stringify([{ by: id }]) });
  await next.stores.carry(await first.stores.read(), "");
  expect(JSON.parse(next.read("notes.json"))).toEqual([{ by: JSON.parse(next.read("users.json"))[0].id }]);
});

test("nothing is offered for saving that is empty, half written or too large", async () => {
  const copy = await copyWith({ "notes.json": "[]" });
  const entered = await watchEntered(copy.stores, false);
  copy.browser.startWith({ todos: "[]", "sb-local-auth-token": "signed in" });
  expect(await entered()).toEqual({ ok: true, value: null });
  copy.write({ "notes.json": '["Te' });
  expect((await entered()).problem.details).toContain("half written");
  copy.write({ "notes.json": '["Tea"]' });
  expect((await entered()).value.bytes.length).toBeGreaterThan(0);
  copy.write({ "uploads/film.mp4": Buffer.alloc(mostKeptBytes + 1) });
  expect((await entered()).problem.cause).toBe("This copy holds more than the 20 MB that we can keep.");
});

test.each([
  ["a new list", { notes: [] }, { notes: ["a"] }, { notes: [], tags: ["x"] }, { notes: ["a"], tags: ["x"] }],
  ["a new and a dropped sample item", ["a", "b"], ["a", "b", "mine"], ["a", "c"], ["a", "mine", "c"]],
  ["a removed one", ["a", "b"], ["b"], ["a", "b", "c"], ["b", "c"]],
  [
    "a new field",
    [{ id: 1, done: false }],
    [{ id: 1, done: true }],
    [{ id: 1, done: false, due: 2 }],
    [{ id: 1, done: true, due: 2 }],
  ],
  ["a taken id", [], [{ id: 1, by: "me" }], [{ id: 1, by: "sample" }], [{ id: 1, by: "me" }]],
  ["a counter", { nextId: 1 }, { nextId: 2 }, { nextId: 5 }, { nextId: 5 }],
  ["a list that has gone", { notes: [] }, { notes: ["a"] }, { items: [] }, null],
])("JSON is merged with %s", (_, seed, entered, newSeed, merged) => {
  expect(JSON.parse(mergeJson(...[seed, entered, newSeed].map((each) => JSON.stringify(each))))).toEqual(merged);
});
