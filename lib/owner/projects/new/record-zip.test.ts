import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { Readable } from "node:stream";
import { execaSync } from "execa";
import { expect, test } from "vitest";
import { zip } from "../../../../e2e/support/archives";
import { createWorld, must } from "../../../../e2e/support/world";
import { limits } from "../../../domain/goals/limits";
import { getProject, listProjects } from "../../../store/projects/projects";
import { prepareProject } from "../../../worker/jobs/prepare-project";
import { recordProject } from "./create-project";

const link = (text) => ({ text, mode: 0o120777 });
const gitIn = (cwd, ...args) => execaSync("git", ["-c", "core.quotePath=false", ...args], { cwd }).stdout.split("\n");
const send = (bytes, size = bytes.length) =>
  recordProject({ kind: "zip", zip: { name: "shop-main (1).zip", size, open: () => Readable.from(bytes) } });

function filesOf(folder) {
  const files = readdirSync(folder, { recursive: true }).filter((file) => statSync(path.join(folder, file)).isFile());
  return Object.fromEntries(files.map((file) => [file, { text: readFileSync(path.join(folder, file)) }]));
}

test("an untidy zip, named by its path, becomes a tidy project, and the same zip gives it back", async () => {
  const world = await createWorld();
  const file = path.join(world.root, "My shop.ZIP");
  const untidy = zip({
    "/": "",
    "shop/": "",
    "./shop/index.html": { text: "<h1>Shop</h1>", method: 8 },
    "shop\\src\\app.js": "",
    "shop/cafe\u0301.txt": "",
    dos: { text: "", name: Buffer.from("shop/m\x81de.txt", "latin1") },
    "shop/start.sh": { text: "#!/bin/sh\n", mode: 0o104775 },
    "shop/src/home.html": link("../index.html"),
    "shop/.env": "KEY=private",
    "shop/.replit": "",
    "shop/.cache/nix": link("/nix/store"),
    "shop/node_modules/left-pad/index.js": "",
    "shop/venv/bin/python": link("/usr/bin/python3"),
    "shop/theme/.GIT/config": "",
    "shop/.DS_Store": "",
    "__MACOSX/shop/._index.html": "",
  });
  writeFileSync(file, untidy);
  const { id, folder } = must(await recordProject({ kind: "folder", path: `"${file}"` }));
  must(await prepareProject(id));
  expect(await getProject(id)).toMatchObject({
    name: "My shop",
    state: "ready",
    spec: { parts: [{ language: "html" }] },
  });
  expect(gitIn(folder, "ls-tree", "-r", "HEAD").map((line) => line.replace(/ .*\t/, " "))).toEqual([
    "100644 .replit",
    "100644 café.txt",
    "100644 index.html",
    "100644 müde.txt",
    "100644 src/app.js",
    "120000 src/home.html",
    "100755 start.sh",
  ]);
  expect(gitIn(folder, "status", "--porcelain", "--ignored")).toEqual(["?? .env"]);
  expect(readFileSync(path.join(folder, "src/home.html"), "utf8")).toBe("<h1>Shop</h1>");
  expect(must(await send(untidy)).id).toBe(id);
  expect(readdirSync(path.join(world.home, "incoming"))).toEqual([]);
});

test("a history in the zip is kept without its hooks and settings, and a broken one is dropped", async () => {
  const world = await createWorld({ files: { "index.html": "old", ".gitattributes": "* filter=own\n" } });
  world.git("switch", "--quiet", "--create", "live");
  world.put({ "index.html": "new", ".env": "KEY=private" });
  const ran = path.join(world.root, "ran");
  const files = {
    ...filesOf(world.folder),
    ".git/config": `[core]\nfsmonitor=touch ${ran}\n[filter "own"]\nclean=touch ${ran}\n`,
    ".git/hooks/post-commit": { text: `#!/bin/sh\ntouch ${ran}\n`, mode: 0o100755 },
  };
  const { name, folder } = must(await send(zip(files)));
  expect(name).toBe("shop");
  expect(gitIn(folder, "log", "--format=%s")).toEqual(["Save the version in the zip file", "The owner's own work"]);
  expect(gitIn(folder, "status", "--porcelain", "--branch")).toEqual(["## live", "?? .env"]);
  expect([ran, path.join(folder, ".git/hooks/post-commit")].filter(existsSync)).toEqual([]);

  const blob = world.git("rev-parse", "HEAD:index.html");
  const broken = must(await send(zip({ ...files, [`.git/objects/${blob.slice(0, 2)}/${blob.slice(2)}`]: "noise" })));
  expect(gitIn(broken.folder, "log", "--format=%s")).toEqual(["Save the first version"]);
});

test("each bad zip gets its cause, and leaves nothing behind", async () => {
  const world = await createWorld();
  const good = zip({ "index.html": "Hello" });
  const many = Object.fromEntries(Array.from({ length: limits.projectFiles + 1 }, (_, index) => [index, ""]));
  const cases = [
    [Buffer.from("<html>Sign in to download</html>"), "not a zip file"],
    [Buffer.alloc(0), "empty"],
    [zip({}), "empty"],
    [zip({ "shop/": "", "shop/.DS_Store": "" }), "empty"],
    [good.subarray(0, -30), "damaged"],
    [Buffer.from(good.toString("latin1").replace("Hello", "Jello"), "latin1"), "damaged"],
    [zip({ a: { text: "x".repeat(100_000), method: 8, size: 10 } }), "damaged"],
    [zip({ a: { text: "x".repeat(13), flags: 1, size: 1 } }), "password"],
    [zip({ a: { text: "x", method: 14 } }), "packed in a way"],
    [zip({ a: { text: "x", method: 8, size: limits.zipUnpackedBytes + 1 } }), "more than 2 GB"],
    [zip(many), "more than 20,000 files"],
    [zip({ ["x".repeat(300)]: "" }), "name too long"],
    [zip({ "a\\..\\..\\out": "" }), "“../out” in that zip file leads out"],
    [zip({ [path.join(world.root, "out")]: "" }), "leads out"],
    [zip({ a: "", "src/up": link("../../app") }), "“src/up” in that zip file leads out"],
    [zip({ here: link("."), up: link("here/../..") }), "leads out"],
    [zip({ a: link(world.root), "a/out": "" }), "leads out"],
  ];
  for (const [bytes, cause] of cases) expect((await send(bytes)).problem?.cause).toContain(cause);
  expect((await send(good, limits.zipBytes + 1)).problem.cause).toBe("That zip file is larger than 500 MB.");

  expect(await listProjects()).toEqual([]);
  expect(readdirSync(path.join(world.home, "incoming"))).toEqual([]);
  expect([path.join(world.home, "projects"), path.join(world.root, "out")].filter(existsSync)).toEqual([]);
});
