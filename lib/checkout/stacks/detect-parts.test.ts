import { symlinkSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { frontPart } from "../../domain/projects/app-spec";
import { makeSandbox } from "../../sandbox/fixtures/make-sandbox";
import { openProject } from "../files/open-project";
import { detectParts } from "./detect-parts";

const partsOf = async (files) => detectParts(await openProject(makeSandbox(files).folder));
const startsOf = async (files) =>
  (await partsOf(files))
    .filter(({ start }) => start)
    .map(({ folder, start }) => [folder, start.command ?? start.root, start.port]);
const manifest = (scripts, more = {}) => JSON.stringify({ scripts, dependencies: { ms: "2" }, ...more });
const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([file, text]) => [`${folder}/${file}`, text]));
const site = { "package.json": manifest({ dev: "vite" }), "index.html": "" };
const proxy = (port) => ({
  "vite.config.js": `export default { server: { proxy: { "/api": "http://localhost:${port}" } } }`,
});
const apiCode = "app.use(express.json()); app.listen(process.env.PORT || 3000)";
const api = { "package.json": manifest({ start: "node index.js" }), "index.js": apiCode };

test.each(["project", "my app/web"])("a sole app in %s", async (folder) => {
  expect(await partsOf(under(folder, site))).toMatchObject([{ folder, stack: "vite", hasPages: true }]);
});

test("the halves are started, and neither the script that starts both nor a stray file", async () => {
  const scripts = {
    dev: 'concurrently "npm run api" "npm run web"',
    api: "cd server && npm start",
    web: "npm --prefix client run dev",
  };
  const stray = { "package.json": manifest(scripts), "server.js": apiCode, "index.html": "" };
  expect(
    await startsOf({ ...stray, ...under("client", { ...site, ...proxy(5001) }), ...under("server", api) }),
  ).toEqual([
    ["client", "npm run dev", 5173],
    ["server", "node index.js", 5001],
  ]);
});

test("a server at the top is started without the site that its script also starts", async () => {
  const scripts = { dev: 'concurrently "nodemon index.js" "npm run dev --prefix client"' };
  expect(await startsOf({ ...api, "package.json": manifest(scripts), ...under("client", site) })).toEqual([
    ["client", "npm run dev", 5173],
    ["", "node index.js", 3000],
  ]);
});

test("a site and its server in one folder are two parts, installed and checked once", async () => {
  const scripts = { dev: "vite", server: "node index.js", test: "mocha" };
  expect(await partsOf({ ...api, ...site, ...proxy(3000), "package.json": manifest(scripts) })).toMatchObject([
    { stack: "vite", commands: { test: "npm test" } },
    { start: { command: "node index.js", port: 3000 }, hasPages: false, commands: { install: null, test: null } },
  ]);
});

test("a server that runs Vite itself is one part", async () => {
  const files = {
    "package.json": manifest({ "dev:client": "vite dev --port 5000", dev: "tsx server/index.ts" }),
    "client/index.html": "",
    "server/index.ts": 'import "./vite"; const port = 5000; server.listen({ port, reusePort: true })',
    "server/vite.ts": "createServer({ middlewareMode: true })",
  };
  expect(await partsOf(files)).toMatchObject([{ start: { command: "npm run dev", port: 5000 }, hasPages: true }]);
});

test("two parts that would take the same port get one each", async () => {
  const next = { "package.json": manifest({ dev: "next dev" }) };
  expect((await startsOf({ ...under("web", next), ...under("api", api) })).map((each) => each[2])).toEqual([
    3000, 4100,
  ]);
});

test("a workspace installs once, builds its library first, and checks each member once", async () => {
  const parts = await partsOf({
    "package.json": manifest({ dev: "turbo run dev", test: "pnpm -r test", build: "turbo build" }),
    "pnpm-workspace.yaml": "packages:\n  - apps/*\n  - packages/*\n  - examples/*",
    ...under("apps/admin", site),
    ...under("apps/web", {
      ...site,
      "package.json": manifest({ dev: "vite", test: "vitest run" }, { dependencies: { ui: "workspace:*" } }),
    }),
    "apps/phone/package.json": manifest({ test: "jest" }, { dependencies: { expo: "52" } }),
    "packages/ui/package.json": manifest({ build: "tsc" }, { name: "ui", main: "dist/index.js" }),
    ...under("examples/blog", site),
  });
  expect(parts).toMatchObject([
    {
      folder: "",
      start: null,
      commands: { install: expect.stringContaining("cd ./packages/ui && pnpm run build"), test: null, build: null },
    },
    { folder: "packages/ui", commands: { install: null, build: "pnpm run build" } },
    { folder: "apps/web", start: { port: 5173 }, commands: { install: null, test: "pnpm test" } },
    { folder: "apps/admin", start: { command: 'pnpm run dev --port "$PORT"', port: 4100 } },
  ]);
  expect(frontPart({ parts }).folder).toBe("apps/web");
});

test("JavaScript beside Python, with tests in a subfolder", async () => {
  const backend = {
    "requirements.txt": "fastapi",
    "app/main.py": "app = FastAPI()",
    "tests/test_a.py": "def test_a(): pass",
  };
  expect(
    await partsOf({ ...under("backend", backend), ...under("frontend", { ...site, ...proxy(8001) }) }),
  ).toMatchObject([
    { folder: "frontend", hasPages: true },
    {
      description: "a Python server",
      hasPages: false,
      start: { port: 8001 },
      commands: { install: expect.stringContaining("uvicorn"), test: "python -m pytest" },
    },
  ]);
});

test("a list of Python packages is installed before the app below it", async () => {
  expect(await partsOf({ "requirements.txt": "django", "shop/manage.py": "DJANGO_SETTINGS_MODULE" })).toMatchObject([
    { folder: "", commands: { install: expect.stringContaining("requirements.txt") } },
    { folder: "shop", stack: "django", commands: { install: null } },
  ]);
});

test("plain pages beside a server", async () => {
  const files = {
    ...under("backend", api),
    "frontend/index.html": "",
    "frontend/a.js": 'fetch("http://localhost:3000/a")',
  };
  expect(await startsOf(files)).toEqual([
    ["", "frontend", undefined],
    ["backend", "node index.js", 3000],
  ]);
});

test.each(["examples/a", "docs", "test/fixtures/a", "templates/a", "supabase/functions/a", "mobile"])(
  "%s is no part",
  async (folder) => {
    expect(await partsOf({ ...api, ...under(folder, site) })).toMatchObject([{ folder: "", hasPages: false }]);
  },
);

test.each([{ "index.php": "" }, { "package.json": manifest({}, { dependencies: { nuxt: "3" } }) }])(
  "%j has pages but no start",
  async (files) => {
    expect(await partsOf(files)).toMatchObject([{ hasPages: true, start: null }]);
  },
);

test("what is hidden, installed or linked is not seen", async () => {
  const { folder } = makeSandbox({
    ".env": "A=1",
    ".replit": "",
    "node_modules/a/a.js": "",
    "py/pyvenv.cfg": "",
    "py/a.py": "",
  });
  symlinkSync(".env", path.join(folder, "link"));
  const { paths, read } = await openProject(folder, [".env"]);
  expect([paths, await read(".env"), await read("link")]).toEqual([[".replit"], "", ""]);
});
