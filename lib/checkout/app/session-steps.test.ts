import { get } from "node:http";
import { text } from "node:stream/consumers";
import { describe, expect, onTestFinished, test } from "vitest";
import { runSteps } from "../../browser/steps/run-steps";
import { makeSandbox } from "../../sandbox/fixtures/make-sandbox";
import { guestBook } from "../fixtures/guest-book";
import { makeCheckout, specOf } from "../fixtures/make-checkout";
import { must } from "./fixtures/apps";
import { book, bookingApp, fullClass, listPage, members } from "./fixtures/booking";
import { openApp } from "./open-app";

/** `adds` counts the items that the list page was given. */
function open(files, command, more = {}) {
  const app = openApp({ sandbox: { ...makeSandbox(files), ...more }, spec: specOf(command) });
  onTestFinished(app.close);
  const seen = { adds: 0, run };
  async function run(lines, setUps = [fullClass, members], options = {}) {
    const visited = await app.visit((visit) => {
      const newPage = async (screen) =>
        (await visit.newPage(screen)).on("request", (request) => request.url().endsWith("added.txt") && seen.adds++);
      return runSteps({ ...visit, newPage }, lines, { setUps, ...options });
    });
    return must(visited);
  }
  return seen;
}
const booking = (flaws = "") => open(bookingApp, "node server.js", { variables: { FLAWS: flaws } }).run;
const ending = ({ outcome, stoppedAt, excerpt }) =>
  outcome === "green" ? outcome : `${outcome} at ${stoppedAt.step}: ${excerpt}`;
const redAt = (step) => new RegExp(`^red at ${step}:`);

describe("when six people have booked, the seventh waits", () => {
  const lines = ['Start with "a full class"', 'Switch to the visitor "Gus"', ...book("Gus"), 'See "Gus is waiting"'];

  test("in five lines, and observers hear of those alone", async () => {
    const heard = [];
    const observers = [{ after: async ({ index, watch }) => void heard.push([index, watch]) }];
    expect(ending(await booking()(lines, undefined, { observers }))).toBe("green");
    expect(heard.map(([index, watch]) => [index, watch === heard[0][1]])).toEqual(
      [0, 1, 2, 3, 4].map((at) => [at, at === 0]),
    );
  });

  test("and not where the class is overbooked", { tags: ["long"] }, async () => {
    expect(ending(await booking("overbooks")(lines))).toMatch(redAt(5));
  });
});

test.each([
  [
    "Switch to the visitor",
    "leaks",
    4,
    [
      ...book("Ada"),
      'Switch to the visitor "Ben"',
      'Do not see "Ada"',
      "Switch to the first visitor",
      'See "Ada has a place"',
    ],
  ],
  // The page is the answer to a form, which must not be sent again.
  ["Restart the app", "forgets", 4, [...book("Ada"), "Restart the app", 'See "1 booked"', 'See "Ada has a place"']],
  ["It is", "stuck", 2, ["It is 2031-03-16 10:00", 'See "Server date 2031-03-16 10:00"']],
])("%s passes on an app that does it, and fails on one that %s", async (_, flaw, step, lines) => {
  const [good, bad] = await Promise.all([booking()(lines), booking(flaw)(lines)]);
  expect(ending(good)).toBe("green");
  expect(ending(bad)).toMatch(redAt(step));
});

test("the clock moves in open pages and the running server, keeps cookies in a past year, and goes back", {
  tags: ["long"],
}, async () => {
  const run = booking("forgets");
  const lines = [
    ...book("Ada"),
    "It is 16 March 2001 at 9am",
    'See "Page date 2001-03-16 09:00"',
    "Open /",
    "Open /",
    'See "Ada has a place"',
    'Switch to the visitor "Ben"',
    'See "Page date 2001-03-16 09:00"',
  ];
  expect(ending(await run(lines))).toBe("green");
  expect(ending(await run([`See "Server date ${new Date().getFullYear()}"`]))).toBe("green");
});

test("an account's set-up runs unseen, one account follows another, and no password is told", async () => {
  const lines = [
    'Sign in as "olive"',
    'See "Hello olive@example.test"',
    'Sign in as "Mo Member"',
    'See "Hello mo@example.test"',
  ];
  const result = await booking()([...lines, 'See "Staff room"']);
  expect(ending(result)).toMatch(redAt(5));
  expect(result.excerpt).toContain("your password is •••");
  expect(JSON.stringify(result)).not.toMatch(/secret-\d/);
});

test("accounts work with no server, and the next one finds what the last left in the browser", {
  tags: ["long"],
}, async () => {
  const html = `<!doctype html><body><script>
    const users = JSON.parse(localStorage.users ?? "[]"), joins = location.pathname === "/join";
    document.body.innerHTML = localStorage.currentUser && !joins
      ? "<p>Hello " + localStorage.currentUser + "<p>" + (localStorage.note ?? "") + "</p><button onclick=\\"localStorage.note = 'A secret'\\">Write</button>"
      : "<form><input aria-label=Email><input aria-label=Password type=password><button>" + (joins ? "Join" : "Sign in") + "</button></form>";
    onsubmit = (event) => {
      event.preventDefault();
      const [{ value: email }] = event.target;
      if (joins) localStorage.users = JSON.stringify([...users, email]);
      if (joins || users.includes(email)) (localStorage.currentUser = email), (location = "/");
    };</script>`;
  const lines = [
    'Sign in as "Mo"',
    "Click Write",
    'Sign in as "Olive"',
    'See "Hello olive@example.test"',
    'Do not see "A secret"',
  ];
  expect(ending(await open({ "index.html": html, "join.html": html }).run(lines))).toMatch(redAt(5));
});

test("rows go into the test database, and a run says whether it used the stand-in", { tags: ["long"] }, async () => {
  const checkout = makeCheckout(guestBook);
  must(await checkout.install());
  const run = async (sql) => {
    const order = { steps: ['Start with "a"', 'See "3 guests"'], setUps: [{ name: "a", steps: [], sql }] };
    return must(await checkout.visit("steps", order));
  };
  for (const _ of [1, 2])
    expect(await run("insert into guests values ('Bo'), ('Cy')")).toMatchObject({
      outcome: "green",
      standIns: ["postgres"],
    });
  expect(await run("insert into waiting values (1)")).toMatchObject({ outcome: "could-not-check", setUpFailed: true });
  expect((await run("nonsense")).setUpFailed).toBeUndefined();
  expect((await checkout.runCheck(["sh", "-c", "cd api && node --test"])).standIns).toEqual(["postgres"]);
  expect((await checkout.runCheck(["true"])).standIns).toBeUndefined();
});

test("a set-up that cannot be used is never a verdict on the check", async () => {
  const { run } = open(listPage(true));
  const start = ['Start with "a"', 'See "0 items"'];
  const setUp = (...steps) => [{ name: "a", steps }, members];
  expect(await run(start, setUp("Open /", 'Click "Book"'))).toMatchObject({
    outcome: "could-not-check",
    setUpFailed: true,
    cause: expect.stringMatching(/^Step 1: The set-up “a” stopped at its step 2, “Click "Book"”/),
  });
  for (const [lines, setUps, cause] of [
    [start, setUp('Start with "a"'), /starts with itself/],
    [start, [], /no set-up called “a”/],
    [start, [{ name: "a", steps: [], sql: "select 1" }], /none that we can fill/],
    [['See "x"', 'Sign in as "Zed"'], setUp(), /^Step 2: .* called “Zed”. We have “Mo Member”, “Olive Owner”/],
  ]) {
    const result = await run(lines, setUps);
    expect(result).toMatchObject({ outcome: "could-not-check", cause: expect.stringMatching(cause) });
    expect(result.setUpFailed).toBeUndefined();
  }
});

describe("a set-up is restored in place of being run again", () => {
  const setUps = [{ name: "two", steps: ['Click "Add"', 'Click "Add"'] }];

  test("where all of it was stored, and not with what the last check added", async () => {
    const list = open(listPage(true));
    const lines = ['Start with "two"', "Open /", 'See "2 items, 2 in this tab"', 'Click "Add"', 'See "3 items"'];
    for (const adds of [3, 4]) expect([ending(await list.run(lines, setUps)), list.adds]).toEqual(["green", adds]);
  });

  test("but not where the page holds it in memory", async () => {
    const list = open(listPage(false));
    expect(ending(await list.run(['Start with "two"', "Open /", 'See "0 items"'], setUps))).toBe("green");
    expect([ending(await list.run(['Start with "two"', 'See "2 items"'], setUps)), list.adds]).toEqual(["green", 4]);
  });

  test("nor where the server may", async () => {
    const run = booking("forgets");
    const check = async () =>
      ending(await run(['Start with "one"', 'See "1 booked"'], [{ name: "one", steps: [...book("Ada"), "Open /"] }]));
    expect([await check(), await check()]).toEqual(["green", "green"]);
  });

  test("unless it ends with a restart", { tags: ["long"] }, async () => {
    const run = booking();
    const one = [{ name: "one", steps: ["Open /?first", ...book("Ada"), "Open /", "Restart the app"] }];
    const lines = ['Start with "one"', 'See "Ada has a place"', ...book("Bo"), 'See "2 booked"'];
    const results = [
      await run(lines, one),
      await run(lines, one),
      await run(['See "0 booked"']),
      await run(lines, one),
    ];
    expect(results.map(ending)).toEqual(Array(4).fill("green"));
    expect(results.map(({ pages }) => pages.includes("/?first"))).toEqual([true, false, false, false]);
  });
});

describe("with a sample set-up", () => {
  test("a visitor finds its data in the browser, and is not signed in", async () => {
    const checkout = makeCheckout(listPage(true));
    const sampleOf = (...steps) => ({ sample: { name: "a", setUps: [{ name: "a", steps }] } });
    const look = (start) => checkout.visit("steps", { steps: ['See "1 items"', 'See "A stranger"'] }, start);
    expect(ending(must(await look(sampleOf('Click "Add"'))))).toBe("green");
    expect((await look(sampleOf("Open /nowhere"))).problem.cause).toMatch(
      /sample data. The set-up “a” stopped at its step 1/,
    );
  });

  test("pages are measured and pictured as the role that may see them", { tags: ["long"] }, async () => {
    const checkout = makeCheckout(bookingApp);
    const start = { sample: { name: members.name, setUps: [members] } };
    const route = { pages: ["/staff"], followLinks: false, most: 5 };
    expect(must(await checkout.visit("survey", route)).unseen).toEqual([{ page: "/staff", reason: "locked" }]);
    const { measured, unseen } = must(await checkout.visit("survey", route, start));
    expect([measured.includes("/staff"), unseen]).toEqual([true, []]);
    expect(must(must(await checkout.visit("photographs", ["/staff"], start)))[0].shot.page).toBe("/staff");
  });

  test("a preview starts with it, even from the server's memory", { tags: ["long"] }, async () => {
    const checkout = makeCheckout({
      ...bookingApp,
      "server.js": `process.env.FLAWS = "forgets";${bookingApp["server.js"]}`,
    });
    const start = (...steps) => checkout.start({ sample: { name: "a", setUps: [{ name: "a", steps }] } });
    expect(await pageAt(must(await start(...book("Ada"))).url)).toContain("1 booked");
    expect((await start("Open /", "Click Nothing")).problem.cause).toContain("stopped at its step 2");
  });
});

function pageAt(url) {
  const { host, port } = new URL(url);
  return new Promise((resolve, reject) =>
    get({ host: "127.0.0.1", port, headers: { host } }, (answer) => resolve(text(answer))).on("error", reject),
  );
}

describe("the clock of a server", () => {
  const python = (show, prelude = "") => ({
    "app.py": `import datetime, http.server, os, sqlite3, time
${prelude}
class Page(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200); self.send_header("content-type", "text/html"); self.end_headers()
        self.wfile.write(str(${show}).encode())
http.server.ThreadingHTTPServer(("127.0.0.1", int(os.environ["PORT"])), Page).serve_forever()`,
  });
  const lines = ["It is 2031-03-16 10:00", 'See "2031-03-16 2031-03-16 10:00 2031 2031"'];

  test("is set in Python", async () => {
    const show = `f"{datetime.date.today()} {datetime.datetime.now():%F %R} {datetime.datetime.utcnow().year} {time.strftime('%Y')}"`;
    expect(ending(await open(python(show), "python3 app.py").run(lines))).toBe("green");
  });

  test("stays the real one for a build tool that runs in it", { tags: ["long"] }, async () => {
    const files = {
      "node_modules/watchpack/index.js": "exports.year = () => new Date().getFullYear();",
      "server.js": `const show = () => "App " + new Date().getFullYear() + ", tool " + require("watchpack").year();
        require("http").createServer((_, response) => response.setHeader("content-type", "text/html").end(show())).listen(process.env.PORT);`,
    };
    const result = await open(files, "node server.js").run([
      lines[0],
      `See "App 2031, tool ${new Date().getFullYear()}"`,
    ]);
    expect(ending(result)).toBe("green");
  });

  test("is owned up to where it cannot be set", async () => {
    const [other, sql] = await Promise.all([
      open(bookingApp, "env -u NODE_OPTIONS node server.js").run(lines),
      open(python(`sqlite3.connect("").execute("select date('now')").fetchone()`), "python3 app.py").run(lines),
    ]);
    expect(ending(other)).toMatch(/^could-not-check at 1.*only for Node.js and Python/s);
    expect(ending(sql)).toMatch(/^could-not-check at 1.*app.py asks the database/s);
  });

  test("is doubted once the database has stamped a row with its own", { tags: ["long"] }, async () => {
    const prelude = `def add(path):
    with sqlite3.connect("rows.db") as db:
        db.execute("create table if not exists notes (made_at text default current_timestamp)")
        if path == "/add": db.execute("insert into notes default values")
        return "Notes", db.execute("select made_at from notes").fetchall()`;
    const { run } = open(python("add(self.path)", prelude), "python3 app.py");
    expect(ending(await run(["Open /add", lines[0], "Open /", 'See "Notes"']))).toBe("green");
    expect(ending(await run([lines[0], "Open /add", 'See "Notes"']))).toMatch(/^could-not-check.*puts its own date/s);
  });
});
