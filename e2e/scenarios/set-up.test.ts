import { expect, test } from "vitest";
import { askForSetUp, forgetSetUp } from "../../lib/owner/projects/ask-for-set-up";
import { db } from "../../lib/store/database/database";
import { getProject, updateProject } from "../../lib/store/projects/projects";
import { setUpApp } from "../../lib/worker/jobs/set-up-app";
import { finish } from "../support/mock-model";
import { createWorld, eventsOf, must } from "../support/world";

const club = `const fs = require("fs");
if (process.argv[2] !== "open") throw new Error("Say what to do: open");
const members = () => (fs.existsSync("members.json") ? JSON.parse(fs.readFileSync("members.json")) : {});
require("http").createServer((request, response) => {
  const asked = new URL(request.url, "http://localhost").searchParams;
  const isMember = asked.has("email") && members()[asked.get("email")] === asked.get("password");
  response.setHeader("content-type", "text/html");
  response.end(isMember ? "<h1>Welcome back</h1>" : '<h1>Chess club</h1><form><label>Email <input name="email" type="email"></label><label>Password <input name="password" type="password"></label><button>Sign in</button></form>');
}).listen(process.env.PORT);
`;
const files = {
  "package.json": '{ "scripts": { "start": "node server.js" } }',
  "server.js": club,
  "README.md": "Uses CLUB_KEY",
};
const starts = [{ command: "node server.js open" }];
const accounts = [{ name: "Ada", email: "ada@example.com", password: "open-sesame" }];
const writing = (file, text) => ({
  command: `node -e 'require("fs").writeFileSync("${file}", JSON.stringify(${text}))'`,
});
const whole = { starts, accounts, sample_command: writing("members.json", '{ "ada@example.com": "open-sesame" }') };
const inTurn =
  (...answers) =>
  ({ results }) => [finish(answers[results.length])];
const signal = () => new AbortController().signal;

test("a proposal is kept once the app shows and its account signs in, and checks then use that account", async () => {
  const world = await createWorld({
    files,
    script: {
      "set-up": inTurn(
        { starts: [{ command: "echo hello" }] },
        { starts, sample_command: writing("index.html", "1") },
        { starts, accounts },
        whole,
      ),
      tester: [finish({ checks: [{ criterion: 1, steps: ["Sign in", 'See "Welcome back"', 'See "Your games"'] }] })],
      plan: { status: 401 },
    },
  });
  const goal = await world.run();

  expect(world.model.latest("set-up").brief).toContain("Say what to do");
  expect(world.model.latest("set-up").tools).toEqual(["list_files", "search", "read_file", "finish"]);
  expect(world.model.latest("set-up").results).toEqual([
    expect.stringContaining("does not plainly run the app"),
    expect.stringContaining("They wrote: index.html"),
    expect.stringContaining("ada@example.com could not sign in"),
  ]);
  expect(await eventsOf(goal, "set-up-tried")).toMatchObject([{ outcome: "accepted" }]);
  expect(goal.workspace.firstPage.state).toBe("shows");
  expect(goal.workspace.firstPage.notes.join(" ")).toContain(
    "The builder chose to start it with “node server.js open”",
  );
  expect(goal.criteria[0].before).toMatchObject({ outcome: "red", stoppedAt: { step: 3 } });
  expect([goal.attempts, world.git("status", "--porcelain")]).toEqual([[], ""]);
});

test.each([
  ["no answer", "I do not know this role.", /stopped|start/],
  ["a request turned down", { status: 422 }, /stopped|start/],
  [
    "a setting of the owner's",
    [finish({ only_owner_can_give: ["CLUB_KEY"] })],
    /needs CLUB_KEY, which only you can give/,
  ],
])("after %s, the goal is blocked with the cause", async (_, reply, cause) => {
  const world = await createWorld({
    files: { ...files, "server.js": `${club}process.env.CLUB_KEY;` },
    script: { "set-up": reply },
  });
  const goal = await world.run();
  expect([goal.state, goal.workspace.hadSetUpTurn, world.turns("tester")]).toEqual(["blocked", true, []]);
  expect(goal.problem.cause).toMatch(cause);
});

test("a fault in the app's own code lets the goal go on, unless the app stops for want of a setting", async () => {
  const script = { "set-up": [finish({ fault_in_own_code: true })], tester: { status: 401 } };
  const failing =
    'require("http").createServer((_, response) => response.writeHead(500).end("CLUB_KEY is missing")).listen(process.env.PORT);';
  const world = await createWorld({ files: { ...files, "server.js": failing }, script });
  const goal = await world.run();
  expect(await eventsOf(goal, "set-up-tried")).toMatchObject([{ outcome: "own-code" }]);
  expect(await eventsOf(goal, "first-page-faulty")).toHaveLength(1);

  const other = await world.beside("club");
  other.commit({ "server.js": `if (!process.env.DATA_URL) throw new Error("DATA_URL is not set");\n${failing}` });
  expect(await other.run()).toMatchObject({ state: "blocked", baseline: null });

  const crashing = await world.beside("crash");
  crashing.commit({ "server.js": `null.open();\n${failing}` });
  expect(await eventsOf(await crashing.run(), "first-page-faulty")).toHaveLength(1);
});

test("a refused key stops the goal, and keeps its turn", async () => {
  const goal = await (await createWorld({ files, script: { "set-up": { status: 401 } } })).run();
  expect([goal.problem.remedy, goal.phase]).toEqual(["builder-settings", "setting-up"]);
});

test("with no goal, the turn outlives a shutdown, is capped, counted and audited, and can be forgotten", async () => {
  const world = await createWorld({ files, script: { "set-up": [["list_files", {}]] } });
  await world.priceModel();
  const id = await world.project();
  const { limits } = await getProject(id);
  await updateProject(id, { limits: { ...limits, maxDollars: 0.01 } });
  must(await askForSetUp(id));
  await setUpApp(id, AbortSignal.abort());
  expect((await getProject(id)).look.phase).toBe("set-up");
  await setUpApp(id, signal());
  expect((await getProject(id)).look).toMatchObject({
    phase: null,
    problem: { cause: expect.stringContaining("your limit of $0.01") },
  });

  await updateProject(id, { limits });
  world.model.script["set-up"] = [finish(whole)];
  must(await askForSetUp(id));
  must(await setUpApp(id, signal()));
  const { look, spec } = await getProject(id);
  expect(look).toMatchObject({ phase: null, problem: null, firstPage: { state: "shows" } });
  expect(spec.sample.accounts).toEqual(accounts);
  expect((await db().dailySpend.findFirst()).cost).toBeCloseTo(2 * 0.0045);
  expect(JSON.stringify(await db().auditRow.findMany({ select: { payload: true } }))).toContain("node server.js open");

  must(await forgetSetUp(id));
  expect((await getProject(id)).setUp).toBeNull();
});
