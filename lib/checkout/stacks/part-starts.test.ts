import { expect, test } from "vitest";
import { frontPart } from "../../domain/projects/app-spec";
import { makeSandbox } from "../../sandbox/fixtures/make-sandbox";
import { inPackage } from "../../store/paths";
import { openProject } from "../files/open-project";
import { detectParts } from "./detect-parts";

const manifest = (scripts, more = {}) => ({
  "package.json": JSON.stringify({ scripts, dependencies: { ms: "2" }, ...more }),
});
const page = { "index.html": "" };
const listens = "app.listen(3000)";
const flask = (name) => `python -m flask --app ${name} run --no-reload --port "$PORT"`;
const partsIn = async (folder) => detectParts(await openProject(folder));
const frontOf = async (files) => frontPart({ parts: await partsIn(makeSandbox(files).folder) });

test.each([
  ["at the top", page, "", "index.html"],
  ["in public", { "public/index.html": "" }, "public", "index.html"],
  ["in docs", { "docs/index.html": "", "README.md": "" }, "docs", "index.html"],
  ["under another name", { "Menu.HTML": "" }, "", "Menu.HTML"],
  ["with a file server of its own", { ...page, ...manifest({ start: "npx serve" }) }, "", "index.html"],
  ["with a broken package.json", { ...page, "package.json": "{" }, "", "index.html"],
])("a plain site %s", async (_, files, root, frontPage) => {
  expect((await frontOf(files)).start).toEqual({ kind: "files", root, frontPage });
});

test.each([
  ["vite", "npm run dev", { ...page, ...manifest({ dev: "vite", build: "vite build" }) }],
  ["vite", "pnpm run dev", { ...page, ...manifest({ dev: "vite --open" }), "pnpm-lock.yaml": "" }],
  ["vite", "npm run dev", { ...page, ...manifest({ dev: "concurrently npm:api npm:web", web: "vite" }) }],
  ["next", "yarn run dev", { ...manifest({ dev: "next dev --turbopack", start: "next start" }), "yarn.lock": "" }],
  ["bundler", "npm run start", { ...manifest({ start: "react-scripts start" }), "public/index.html": "" }],
  [
    "node-server",
    "node server.js",
    {
      ...manifest({ dev: "nodemon server.js", start: "node server.js" }),
      "server.js": listens,
      "public/index.html": "",
    },
  ],
  ["node-server", "node ./bin/www", { ...manifest({ start: "node ./bin/www" }), "bin/www": listens }],
  ["node-server", "node server.js", { "package.json": "{}", "server.js": listens }],
  [
    "node-server",
    "node $(test -f .env && echo --env-file=.env) .",
    { ...manifest({ start: "node --env-file .env ." }), "index.js": "require('./web')", "web/index.js": listens },
  ],
  [
    "node-server",
    "tsx src/a.ts",
    { ...manifest({ start: "node dist/a.js", dev: "tsx watch src/a.ts" }), "src/a.ts": listens },
  ],
  [
    "node-server",
    "npm run build && node dist/index.js",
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
  ["tanstack-start", "npm run dev", manifest({ dev: "vite dev" }, { dependencies: { "@tanstack/react-start": "1" } })],
  ["next", "next dev", { ...manifest({}, { dependencies: { next: "15" } }), "app/page.tsx": "" }],
  [
    "nest",
    "nest start",
    {
      ...manifest(
        { start: "node dist/main", "start:dev": "nest start --watch" },
        { dependencies: { "@nestjs/core": "11" } },
      ),
      "src/main.ts": listens,
    },
  ],
  ["node-server", "node a.js", { ...manifest({ dev: "nodemon a.js" }), "a.js": listens }],
  [
    "node-server",
    "npm run dev",
    { ...manifest({ dev: "node --no-warnings a.js" }), "a.js": listens, "server.js": listens },
  ],
  [
    "streamlit",
    expect.stringMatching(/streamlit run Home.py .*headless true/),
    { "Home.py": "import streamlit as st", "pages/a.py": "import streamlit" },
  ],
  [
    "flask",
    flask("main"),
    { "app.py": "app = Flask(__name__)", "main.py": "from app import app\nimport routes\napp.run()" },
  ],
  [
    "flask",
    `cd ./backend && ${flask("app")}`,
    { "backend/app.py": "import models\napp = Flask(__name__)", "backend/models.py": "" },
  ],
  [
    "flask",
    "gunicorn --bind 0.0.0.0:5000 main:app",
    {
      "main.py": "app = Flask(__name__)",
      ".replit": 'run = "gunicorn --bind 0.0.0.0:5000 --reuse-port --reload main:app"',
    },
  ],
  ["django", expect.stringContaining("runserver"), { "manage.py": "DJANGO_SETTINGS_MODULE" }],
])("%s: %s", async (stack, command, files) => {
  expect(await frontOf(files)).toMatchObject({ stack, start: { command } });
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
  expect(await partsIn(makeSandbox(files).folder)).toMatchObject([{ start: null, hasPages: false }]);
});

test.each(["practice", "web-app", "website"])("the %s starter has pages", async (name) => {
  expect(await partsIn(inPackage("lib/owner/projects/new/starters", name))).toMatchObject([
    { hasPages: true, start: { kind: expect.any(String) } },
  ]);
});
