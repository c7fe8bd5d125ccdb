import { pbkdf2Sync } from "node:crypto";
import { argon2Verify, bcryptVerify } from "hash-wasm";
import { expect, test } from "vitest";
import { noAppSettings } from "../../../domain/projects/app-settings";
import { emptySpec, plainPart } from "../../../domain/projects/app-spec";
import { setUpAnswerSchema } from "./answer";
import { withPasswordHashes } from "./password-hashes";
import { vetProposal } from "./vet-proposal";

const rules = "alter table notes enable row level security;\ncreate policy own on notes using (owner = auth.uid());";
const texts = {
  "package.json": '{ "scripts": { "web": "node run.js" } }',
  "run.js": "",
  "index.html": '<script src="/main.tsx"></script>',
  "site/index.html": "<h1>Hello</h1>",
  "api/shop/web.py": "",
  "api/deps.txt": "flask",
  "api/notes.txt": "buy milk",
  "db/1.sql": `create table notes (owner uuid);\n${rules}`,
};
const vet = (answer, { parts = [], appSettings = noAppSettings } = {}) =>
  vetProposal(setUpAnswerSchema.parse(answer), {
    files: { paths: Object.keys(texts), has: (file) => file in texts, read: async (file) => texts[file] ?? "" },
    detected: {
      ...emptySpec,
      parts,
      services: [{ kind: "supabase", hosts: [], tables: [{ kind: "files", files: ["db/1.sql"] }] }],
    },
    appSettings,
    policy: {
      dial: "autopilot",
      floors: [],
      overrides: { owner: [], project: [], projectMayLoosen: false },
      forbiddenZones: [],
      allowedHosts: [],
    },
  });
const start = (command, folder = "", more = {}) => ({ starts: [{ command, folder, ...more }] });
const setting = (name, value) => ({ settings: [{ name, value }] });

test.each([
  start("npm run web -- --port $PORT"),
  start("MODE=test node run.js", "./"),
  start("npm run web && node dist/server.js"),
  start("python -m uvicorn shop.web:app --port $PORT", "api/"),
  start("python -m shop.web", "api"),
  start("python3 -m http.server $PORT --directory site"),
  setting("API_URL", "http://localhost:4000/api"),
  setting("ADMIN_EMAIL", "ada@example.com"),
  setting("DB_FILE", "data/app.db"),
  { skip_migrations: ["db/1.sql"], sql_after: `create table notes (owner uuid);\n${rules.toUpperCase()}` },
  { tables_command: { folder: "api", command: "python -m shop.web make-tables" } },
  { sample_command: { command: `node -e "require('./store').add({ name: 'Ada' })"` } },
])("%j may be tried", async (answer) => {
  expect(await vet(answer)).toHaveProperty("sample");
});

test.each([
  [start(`node -e "require('http').createServer().listen($PORT)" run.js`), /does not plainly run/],
  [start("echo hello"), /does not plainly run/],
  [start("echo hello > index.html && npm run web"), /plain words/],
  [start("streamlit hello"), /does not plainly run/],
  [start("gunicorn wsgiref.simple_server:demo_app"), /does not plainly run/],
  [start("python3 -m http.server $PORT"), /file server/],
  [start("NODE_OPTIONS=--inspect node run.js"), /cannot be set/],
  [start("npm install left-pad && npm run web"), /may not fetch or install/],
  [start("node run.js", "../other"), /no folder of the app/],
  [start("node run.js", "/"), /no folder of the app/],
  [start("python -m shop.web", "api", { packages_from: "notes.txt" }), /not a package.json or a requirements/],
  [{ sample_command: { command: "git push origin main" } }, /owner's say|may not fetch/],
  [{ tables_command: { command: "npx prisma db push" } }, /owner's say/],
  [setting("PATH", "bin"), /cannot be set/],
  [setting("API_URL", "https://localhost@api.example.com/v1"), /outside address api.example.com/],
  [setting("MAIL_HOST", "smtp.example.de"), /outside address/],
  [{ skip_migrations: ["db/1.sql"] }, /would lose these row rules[\s\S]*create policy own/],
  [{ skip_migrations: ["db/2.sql"] }, /not one of the migrations/],
  [{ sql_after: "create policy open on notes using (true);" }, /own files alone/],
  [{ sample_sql: "-- to load\nalter table notes disable row level security;" }, /own files alone/],
])("%j is refused", async (answer, why) => {
  expect(String(await vet(answer))).toMatch(why);
});

test("a file server does not pass for an app that has a server, and live data gets no sample", async () => {
  const parts = [{ ...plainPart(""), language: "node", hasPages: true }];
  expect(String(await vet(start("python3 -m http.server $PORT -d site"), { parts }))).toMatch(/file server/);
  const appSettings = { ...noAppSettings, usesLiveServices: true };
  expect(String(await vet({ sample_sql: "select 1" }, { appSettings }))).toMatch(/live services/);
});

test("the engine writes the install command", async () => {
  const { starts } = await vet(start("python -m shop.web", "api", { packages_from: "deps.txt" }));
  expect(starts[0].install).toMatch(/ && pip install -r deps.txt$/);
});

test("a placeholder becomes a hash of its password, and other braces stay", async () => {
  const filled = await withPasswordHashes(
    "{{bcrypt:open-sesame}} {{argon2:open-sesame}} {{django:open-sesame}} {{user:name}}",
  );
  const [bcrypt, argon2, django, other] = filled.split(" ");
  const [, rounds, salt, digest] = django.split("$");
  expect(await bcryptVerify({ password: "open-sesame", hash: bcrypt })).toBe(true);
  expect(await argon2Verify({ password: "open-sesame", hash: argon2 })).toBe(true);
  expect([digest, other]).toEqual([
    pbkdf2Sync("open-sesame", salt, Number(rounds), 32, "sha256").toString("base64"),
    "{{user:name}}",
  ]);
});
