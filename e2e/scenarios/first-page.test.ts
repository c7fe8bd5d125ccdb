import { expect, test } from "vitest";
import { guestBook } from "../../lib/checkout/fixtures/guest-book";
import { buildReport } from "../../lib/engine/report/report";
import { resumeGoal } from "../../lib/owner/goals/resume-goal";
import { notCheckedIn } from "../../lib/owner/goals/views/gate-view";
import { setTestSettings } from "../../lib/owner/projects/change-app-settings";
import { serveSites } from "../../lib/sandbox/fixtures/serve-sites";
import { getProject } from "../../lib/store/projects/projects";
import { finish } from "../support/mock-model";
import { approve, createWorld, eventsOf, must, pending, settle } from "../support/world";

const page = (body, head = "") =>
  `<!doctype html>\n<html lang="en">\n<head><meta name="viewport" content="width=device-width"><title>Club</title>${head}</head>\n<body>${body}</body>\n</html>\n`;
const home = page("<main><h1>Chess club</h1></main>");
const manifest = (scripts, more) => JSON.stringify({ private: true, scripts, ...more });
const serving = (before = "") => `${before}
const page = () => require("fs").readFileSync(__dirname + "/home.html");
require("http").createServer((_, response) => response.setHeader("content-type", "text/html").end(page())).listen(process.env.PORT);\n`;
const server = (before) => ({
  "package.json": manifest({ start: "node server.js" }),
  "server.js": serving(before),
  "home.html": home,
});

/** Adds one sentence to `file`, by a goal whose steps look for it. */
async function addSentence(files, file, { find = "</h1>", replace = "</h1><p>Open on Tuesdays</p>", own = {} } = {}) {
  const world = await createWorld({
    files,
    script: { implementer: [["edit_file", { path: file, find, replace }], finish()] },
  });
  world.put(own);
  const text = "The opening day is shown";
  const goal = await world.runFile({
    goal: text,
    criteria: [{ text, check: { steps: ["Open /", 'See "Open on Tuesdays"'] } }],
    tasks: [{ title: text, files: [file], kind: "feature", verifier: "test" }],
  });
  return { world, goal, tries: () => world.turns("implementer").length };
}

const long = { tags: ["long"] };
const proven = (goal) => [goal.state, goal.problem, goal.attempts.length];
const inOneTry = ["done", null, 1];
const needsAddress = 'if (!process.env.DATA_URL) throw new Error("DATA_URL is not set");';

test("a missing setting is named before any try, and the goal goes on once it is given", async () => {
  const { goal, tries } = await addSentence(server(needsAddress), "home.html");
  expect([goal.state, goal.problem.cause, tries()]).toEqual([
    "blocked",
    "Your app stopped before it showed a page. The setting DATA_URL is missing.",
    0,
  ]);
  must(await setTestSettings(goal.projectId, "DATA_URL=https://data.example.test"));
  must(await resumeGoal(goal.id));
  expect(proven(await settle(goal.id))).toEqual(inOneTry);
});

test("a try that is sent back shows the step that it stopped at", async () => {
  const edit = ["edit_file", { path: "index.html", find: "</h1>", replace: "</h1><p>Open on Tuesdays</p>" }];
  const world = await createWorld({ files: { "index.html": home }, script: { implementer: [edit, finish()] } });
  const [text, steps] = ["The opening days are shown", ["Open /", 'See "Tuesdays"', 'See "Fridays"']];
  const goal = await world.runFile({
    goal: text,
    criteria: [{ text, check: { steps } }],
    tasks: [{ title: text, files: ["index.html"], kind: "feature", verifier: "test" }],
  });
  expect(buildReport(goal).criteria).toMatchObject([
    { status: "unproven", before: { stoppedAt: { step: 2 } }, latestTry: { stoppedAt: { step: 3 } } },
  ]);
});

test("a blank page whose setting is in an ignored file asks for that file before any try", long, async () => {
  const files = {
    ".gitignore": "node_modules\n.env\n",
    "package.json": manifest({ dev: "vite" }, { type: "module", devDependencies: { vite: "5.4.21" } }),
    "index.html": page('<script type="module" src="/main.js"></script>'),
    "main.js": `${needsAddress.replace("process.env.", "import.meta.env.").replaceAll("DATA_URL", "VITE_DATA_URL")}
document.body.innerHTML = "<main><h1>Chess club</h1></main>";\n`,
  };
  const { goal, tries } = await addSentence(files, "main.js", {
    own: { ".env": "VITE_DATA_URL=https://data.example.test\n" },
  });
  expect([pending(goal).subject, tries()]).toEqual([{ kind: "share-file", path: ".env" }, 0]);
  expect(goal.workspace.firstPage).toMatchObject({
    state: "blank",
    trouble: { problem: { cause: "Your app’s first page is blank. The setting VITE_DATA_URL is missing." } },
  });
  expect(proven(await approve(goal))).toEqual(inOneTry);
});

test("a page that is empty without a host asks about that host before any try", async () => {
  const waits =
    'fetch("https://data.example.test/rows").then(() => { document.body.innerHTML = "<h1>Chess club</h1>" }, () => {})';
  const { goal, tries } = await addSentence({ "index.html": page(`<script>${waits}</script>`) }, "index.html");
  expect([goal.state, pending(goal).subject, tries()]).toEqual([
    "waiting_user",
    { kind: "host", host: "data.example.test" },
    0,
  ]);

  await serveSites({});
  const allowed = await approve(goal);
  expect([allowed.problem.cause, tries()]).toEqual([
    expect.stringContaining("data.example.test, which did not answer"),
    0,
  ]);
  expect((await getProject(goal.projectId)).allowedHosts).toEqual(["data.example.test"]);
});

test("an app with pages that we cannot start asks for its start command before any try", async () => {
  const { goal, tries } = await addSentence({ "composer.json": "{}", "index.php": "<h1>Chess club</h1>" }, "index.php");
  expect([goal.problem.cause, tries()]).toEqual(["We found no way to start your app, so we cannot see its pages.", 0]);
});

test("steps on a program that shows no sign of pages get a set-up turn before any try", async () => {
  const files = {
    "package.json": manifest({}, { main: "club.js" }),
    "club.js": "exports.title = '<h1>Chess club</h1>';\n",
  };
  const { world, goal } = await addSentence(files, "club.js", { find: "gone" });
  expect([world.model.seen[0].job, world.turns("set-up").length, goal.workspace.hadSetUpTurn]).toEqual([
    "set-up",
    1,
    true,
  ]);
});

test("a page whose script the development server has just outdated is loaded again", long, async () => {
  const files = {
    ...server(),
    "home.html": page('<div id="app"></div><script type="module" src="/main.js"></script>'),
    "main.js": 'app.innerHTML = "<main><h1>Chess club</h1></main>";\n',
    "server.js": `let asked = 0;
require("http").createServer(({ url }, response) => {
  const [type, file] = url === "/main.js" ? ["javascript", url] : ["html", "/home.html"];
  if (url === "/main.js" && asked++ === 0) return response.writeHead(504).end();
  response.setHeader("content-type", "text/" + type).end(require("fs").readFileSync(__dirname + file));
}).listen(process.env.PORT);\n`,
  };
  const { goal, world } = await addSentence(files, "main.js");
  expect([proven(goal), world.turns("set-up")]).toEqual([inOneTry, []]);
});

test("a mistake in the app's own code is told, and mending it can be the goal", async () => {
  const files = { ...server("const = 1;"), "home.html": page("<main><h1>Open on Tuesdays</h1></main>") };
  const { goal } = await addSentence(files, "server.js", { find: "const = 1;", replace: "" });
  expect(proven(goal)).toEqual(inOneTry);
  expect((await eventsOf(goal, "first-page-faulty"))[0].problem.cause).toContain("There is a mistake in its code.");
});

test("a front end in a subfolder gets a database, and a linter that it lacks is only noted", long, async () => {
  const front = server('if (!process.env.DATABASE_URL) throw new Error("DATABASE_URL must be set");');
  front["package.json"] = manifest({ dev: "node server.js", lint: "no-such-linter ." });
  const files = Object.fromEntries(Object.entries(front).map(([name, text]) => [`frontend/${name}`, text]));
  const { goal } = await addSentence(
    { ...files, "package.json": manifest({ "dev:frontend": "npm --prefix frontend run dev" }) },
    "frontend/home.html",
  );
  expect(proven(goal)).toEqual(inOneTry);
  expect(buildReport(goal).notChecked).toEqual(
    expect.arrayContaining([
      "Your app ran on a stand-in for Postgres. Your live data was not used.",
      expect.stringContaining("we could not run the check of its house rules"),
    ]),
  );
});

test("the report says that pages were pictured without a stylesheet that could not be fetched", async () => {
  const styled = page(
    "<main><h1>Chess club</h1></main>",
    '<link rel="stylesheet" href="https://cdn.example.test/look.css">',
  );
  const { goal } = await addSentence({ "index.html": styled }, "index.html");
  expect(proven(goal)).toEqual(inOneTry);
  expect(buildReport(goal).notChecked.join()).toContain("We could not get styles from cdn.example.test.");
});

test("a migration that fails is named, and costs no try", async () => {
  const { goal, tries } = await addSentence(
    { ...guestBook, "api/migrations/002.sql": "create table ((" },
    "web/index.html",
  );
  expect([goal.state, goal.problem.cause, tries()]).toEqual(["blocked", expect.stringContaining("002.sql"), 0]);
});

// The rest install hundreds of megabytes each.

test("a Next.js build that fails on a Google font, before and after, is noted", long, async () => {
  const layout = `import { Lato } from "next/font/google";

const font = Lato({ subsets: ["latin"], weight: "400" });
export const metadata = { title: "Club" };

export default function Layout({ children }) {
  return <html lang="en"><body className={font.className}>{children}</body></html>;
}\n`;
  const dependencies = { next: "16.1.4", react: "19.2.0", "react-dom": "19.2.0" };
  const files = {
    ".gitignore": "node_modules\n.next\n",
    "package.json": manifest({ dev: "next dev", build: "next build" }, { dependencies }),
    "app/layout.js": layout,
    "app/page.js": "export default function Page() {\n  return <main><h1>Chess club</h1></main>;\n}\n",
  };
  const { goal } = await addSentence(files, "app/page.js");
  expect(proven(goal)).toEqual(inOneTry);
  expect(notCheckedIn({ goal, report: buildReport(goal) })).toContainEqual(
    expect.objectContaining({ sentence: expect.stringMatching(/offline.*fonts\.googleapis\.com/) }),
  );
  expect(await eventsOf(goal, "baseline-taken")).toMatchObject([{ failingCommands: 0 }]);
});

test("an install script that needs a database's address gets ours", long, async () => {
  const files = {
    "package.json": manifest({ postinstall: "prisma generate" }, { devDependencies: { prisma: "7.3.0" } }),
    "schema.prisma": 'datasource db {\n  provider = "postgresql"\n}\n',
    "prisma.config.ts": `import { env } from "prisma/config";\n\nexport default { schema: "schema.prisma", datasource: { url: env("DATABASE_URL") } };\n`,
    "index.html": home,
  };
  expect(proven((await addSentence(files, "index.html")).goal)).toEqual(inOneTry);
});

test("a Streamlit app is started, and a sentence in it is proven", long, async () => {
  const files = { "requirements.txt": "streamlit\n", "app.py": 'import streamlit as st\n\nst.title("Chess club")\n' };
  const { goal } = await addSentence(files, "app.py", {
    find: 'club")',
    replace: 'club")\nst.write("Open on Tuesdays")',
  });
  expect(proven(goal)).toEqual(inOneTry);
});

test("a Streamlit app's secrets are filled in, and one that only the owner has is asked for", long, async () => {
  const app =
    'import streamlit as st\n\n_ = st.secrets["OPENAI_API_KEY"], st.secrets["SHEET_URL"]\nst.title("Chess club")\n';
  const edit = { find: 'club")', replace: 'club")\nst.write("Open on Tuesdays")' };
  const { goal, tries } = await addSentence({ "requirements.txt": "streamlit\n", "app.py": app }, "app.py", edit);
  expect([goal.state, goal.problem.cause, tries()]).toEqual([
    "blocked",
    expect.stringMatching(/error\. .*SHEET_URL/),
    0,
  ]);
  must(await setTestSettings(goal.projectId, "SHEET_URL=https://example.com/sheet"));
  must(await resumeGoal(goal.id));
  expect(proven(await settle(goal.id))).toEqual(inOneTry);
});
