import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { kindOf } from "../../domain/gates/verdict";
import { examine } from "../fixtures/make-subject";
import { readCases } from "./fixtures/read-cases";
import { codeSecurityGate } from "./gate";

const check = (before, edits) => examine(codeSecurityGate, before, edits);

describe.each(["server-scripts", "browser", "python", "open-doors"])("%s", (name) => {
  test.each(readCases(name).map((each) => [each.title, each]))("%s", async (_, { rules, files }) => {
    const { status, findings } = await check(null, files);
    expect({ status, rules: findings.map(kindOf) }).toEqual({ status: rules.length > 0 ? "fail" : "pass", rules });
  });
});

const route = (argument) => `import { list } from "./db.js";\napp.get("/", (req) =>\n  list(${argument}));\n`;
const db = 'export const list = (by) =>\n  pool.query("SELECT * FROM t ORDER BY " + by);\n';
const flaw = 'app.get("/", (req) => eval(req.query.x));\n';

describe("a change", () => {
  test("is stopped at either end of a path, and shown the way", async () => {
    const atSource = await check({ "a.js": route('"id"'), "db.js": db }, { "a.js": route("req.query.by") });
    const atSink = await check(
      { "a.js": route("req.query.by"), "db.js": "export const list = () => [];" },
      { "db.js": db },
    );
    expect(atSink.findings).toEqual(atSource.findings);
    expect(atSink.findings).toMatchObject([{ file: "db.js", line: 2 }]);
    expect(atSink.findings[0].detail).toMatch(/a\.js:3 .*req\.query\.by.* ->\ndb\.js:2 .*\n.*bound parameters/);
  });

  test("is not blamed for an old flaw that is kept, laid out anew or moved", async () => {
    expect((await check({ "a.js": flaw }, { "a.js": `\n\n${flaw.replace("eval(", "eval(\n")}` })).status).toBe("pass");
    expect((await check({ "a.js": flaw }, { "a.js": null, "b.js": flaw })).status).toBe("pass");
  });

  test("is not blamed for an old flaw in a file that it starts to use", async () => {
    const before = { "db.js": `export const pool = new Pool({ ssl: { rejectUnauthorized: false } });\n${flaw}` };
    expect((await check(before, { "a.js": 'import { pool } from "./db.js";\npool.query("SELECT 1");' })).status).toBe(
      "pass",
    );
  });

  test("is blamed for a second copy", async () => {
    expect((await check({ "b.js": flaw }, { "a.js": flaw, "b.js": `${flaw}\n` })).findings).toMatchObject([
      { file: "a.js" },
    ]);
  });

  test("is stopped for taking row level security away, and not for an older open table", async () => {
    const before = {
      "supabase/migrations/1.sql": "create table a (id int); create table b (id int);",
      "supabase/migrations/2.sql": "alter table a enable row level security;",
    };
    const { findings } = await check(before, { "supabase/migrations/2.sql": null });
    expect(findings.map(({ headline }) => headline)).toEqual([expect.stringContaining("“a”")]);
  });

  test("is stopped for taking a route's sign-in away, and not for an older open route, table or debugger", async () => {
    const users = 'router.get("/", (req, res) => res.json(users));\n';
    const app = (guard) => `import users from "./users.js";\napp.use("/users", ${guard}users);`;
    const unguarded = await check({ "app.js": app("requireAdmin, "), "users.js": users }, { "app.js": app("") });
    expect(unguarded.findings).toMatchObject([{ file: "users.js", rule: expect.stringMatching(/^open-route/) }]);

    const old = {
      "users.js": users,
      "app.py": 'app.run(host="0.0.0.0", debug=True)\n',
      "supabase/1.sql": `create table a (email text); alter table a enable row level security;
        create policy p on a for select using (true);\n`,
    };
    const edits = {
      "users.js": `router.get("/count", (req, res) => res.json(users.length));\n${users}`,
      "app.py": `print(1)\n${old["app.py"]}`,
      "supabase/2.sql": "alter table a add column colour text;",
    };
    expect((await check(null, old)).findings).toHaveLength(3);
    expect((await check(old, edits)).status).toBe("pass");
  });

  test("cannot hide app code under a test's name", async () => {
    expect((await check({}, { "test/a.js": flaw })).status).toBe("not-applicable");
    expect((await check({ "a.js": 'import "./test/a.js";' }, { "test/a.js": flaw })).status).toBe("fail");
    expect((await check({ "test/a.js": flaw }, { "a.js": 'import "./test/a.js";' })).status).toBe("fail");
    expect((await check({ "test/a.js": flaw }, { "a.slow.js": 'import "vitest"; import "./test/a.js";' })).status).toBe(
      "pass",
    );
    expect((await check({}, { "app/api/test/route.js": flaw })).status).toBe("fail");
  });
});

describe("bad input", () => {
  test("a byte order mark and CRLF change nothing", async () => {
    const text = `// é\n${flaw}`;
    expect(await check(null, { "a.js": `\uFEFF${text.replaceAll("\n", "\r\n")}` })).toEqual(
      await check(null, { "a.js": text }),
    );
  });

  test.each([
    ["broken code", "a.js", "app.get(( {", "could-not-check"],
    ["garbled rules", "firestore.rules", Buffer.from([97, 0]), "could-not-check"],
    ["deep nesting", "a.js", `x = ${"[\n".repeat(2000)}${"]\n".repeat(2000)}`, "warn"],
    ["a long sum", "a.js", `app.get("/", (req) => eval(req.query.x${' +\n"a"'.repeat(3000)}))`, "fail"],
    [
      "calls that multiply",
      "a.js",
      Array.from({ length: 12 }, (_, n) => `function f${n}(req) { ${`f${(n + 1) % 12}(req);`.repeat(9)} }`).join("\n"),
      "pass",
    ],
  ])("%s", async (_, file, content, status) => {
    expect((await check(null, { [file]: content })).status).toBe(status);
  });
});

test.each(["web-app", "website", "practice"])("the %s starter is clean", async (name) => {
  const folder = path.join(import.meta.dirname, "../../owner/projects/new/starters", name);
  const paths = readdirSync(folder, { recursive: true }).filter((file) => /\.(js|html)$/.test(file));
  const files = Object.fromEntries(paths.map((file) => [file, readFileSync(path.join(folder, file))]));
  expect(await check(null, files)).toMatchObject({ status: "pass", findings: [] });
});
