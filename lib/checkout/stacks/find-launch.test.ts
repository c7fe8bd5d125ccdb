import { expect, test } from "vitest";
import { noAppSettings } from "../../model/app-settings";
import { makeEnclosure } from "../../sandbox/fixtures/make-enclosure";
import { inPackage } from "../../store/paths";
import { findLaunch } from "./find-launch";

const manifest = (scripts, more = {}) => ({ "package.json": JSON.stringify({ scripts, dependencies: {}, ...more }) });
const page = { "index.html": "" };
const listens = "app.listen(3000)";
const flask = (name) => `python -m flask --app ${name} run --port "$PORT"`;
const launchOf = (files, settings = noAppSettings) => findLaunch(makeEnclosure(files).folder, settings);

test.each([
  ["at the top", page, "", "index.html"],
  ["in public", { "public/index.html": "" }, "public", "index.html"],
  ["in docs", { "docs/index.html": "", "README.md": "" }, "docs", "index.html"],
  ["under another name", { "Menu.HTML": "" }, "", "Menu.HTML"],
  ["with a file server of its own", { ...page, ...manifest({ start: "npx serve" }) }, "", "index.html"],
  ["with a broken package.json", { ...page, "package.json": "{" }, "", "index.html"],
])("a plain site %s", async (_, files, root, frontPage) => {
  expect(await launchOf(files)).toEqual({ kind: "static", command: null, root, frontPage });
});

test.each([
  ["vite", "npm run dev", { ...page, ...manifest({ dev: "vite", build: "vite build" }) }],
  ["vite", "pnpm run dev", { ...page, ...manifest({ dev: "vite --open" }), "pnpm-lock.yaml": "" }],
  ["vite", "npm run dev", { ...page, ...manifest({ dev: "concurrently npm:api npm:web", web: "vite" }) }],
  ["next", "yarn run dev", { ...manifest({ dev: "next dev --turbopack", start: "next start" }), "yarn.lock": "" }],
  ["bundler", "npm run start", { ...manifest({ start: "react-scripts start" }), "public/index.html": "" }],
  [
    "node",
    "node server.js",
    {
      ...manifest({ dev: "nodemon server.js", start: "node server.js" }),
      "server.js": listens,
      "public/index.html": "",
    },
  ],
  ["node", "node ./bin/www", { ...manifest({ start: "node ./bin/www" }), "bin/www": listens }],
  ["node", "node server.js", { "package.json": "{}", "server.js": listens }],
  [
    "node",
    "npm run start",
    { ...manifest({ start: "node --env-file .env ." }), "index.js": "require('./web')", "web/index.js": listens },
  ],
  ["node", "npm run dev", { ...manifest({ start: "node dist/a.js", dev: "tsx watch src/a.ts" }), "src/a.ts": listens }],
  [
    "node",
    "npm run build && npm run start",
    { ...manifest({ build: "tsc", start: "node dist/index.js" }), "src/index.ts": listens },
  ],
  ["flask", flask("app"), { "app.py": "app = Flask(__name__)\nif __name__ == '__main__':\n    app.run(debug=True)" }],
  [
    "flask",
    flask("blog"),
    { "blog/__init__.py": "def create_app():\n    app = Flask(__name__)", "pyproject.toml": "" },
  ],
  [
    "flask",
    "python shop.py",
    { "shop.py": "app = Flask(__name__)\nif __name__ == '__main__':\n    make_tables()\n    app.run()" },
  ],
  ["fastapi", 'python -m uvicorn app.main:api --port "$PORT"', { "app/main.py": "api = FastAPI()" }],
  ["django", expect.stringContaining("runserver"), { "manage.py": "DJANGO_SETTINGS_MODULE" }],
])("%s: %s", async (kind, command, files) => {
  expect(await launchOf(files)).toEqual({ kind, command });
});

test.each([
  ["an empty folder", {}],
  [
    "a library with an HTML fixture",
    { ...manifest({ test: "mocha" }), "index.js": "", "test/fixtures/index.html": "" },
  ],
  ["a library with a generated manual", { ...manifest({}), "index.js": "", "docs/index.html": "" }],
  ["a library with a demonstration", { ...manifest({}, { exports: "./a.js" }), ...page }],
  ["a library that depends on express", { ...manifest({}, { dependencies: { express: "5" } }), "index.js": listens }],
  ["a library with an example server", { ...manifest({ start: "node examples/a.js" }), "examples/a.js": listens }],
  ["a library built with Vite", manifest({ dev: "vite build --watch", start: "vitest" })],
  ["a command-line tool", { ...manifest({ start: "node cli.js" }), "cli.js": "import './cli.js'" }],
  [
    "a Flask extension",
    { "ext/__init__.py": '"""\napp = Flask(__name__)\n"""', "tests/app.py": "app = Flask(__name__)" },
  ],
  ["a Python library with a manual", { "pyproject.toml": "", "docs/index.html": "" }],
])("%s has no pages", async (_, files) => {
  expect(await launchOf(files)).toBeNull();
});

test("the owner's own command wins, unless it is blank", async () => {
  expect(await launchOf(page, { ...noAppSettings, start: " ./run " })).toEqual({ kind: "custom", command: "./run" });
  expect((await launchOf(page, { ...noAppSettings, start: " " })).kind).toBe("static");
});

test.each(["practice", "web-app", "website"])("the %s starter has pages", async (name) => {
  expect(await findLaunch(inPackage("lib/workspace/starters", name), noAppSettings)).not.toBeNull();
});
