import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { execaSync } from "execa";
import { create, extract } from "tar";
import { expect, test, vi } from "vitest";
import { createSite } from "../../../e2e/support/site";
import { must } from "../../../e2e/support/world";
import { actions } from "../../domain/actions/action-table";
import { closeDatabase } from "../../store/database/database";
import { migrate } from "../../store/database/migrate";
import { insertGoal } from "../../store/goals/goals";
import { writeKey } from "../../store/home/keys";
import { publishSecrets } from "../../store/home/secrets";
import { getProject, updateProject } from "../../store/projects/projects";
import { connectedBuilder, setConnectedBuilder } from "../../store/settings";
import { backupWords } from "../../wording/backup-words";
import { setTestAccount, setTestSettings } from "../projects/change-app-settings";
import { setRule } from "../rules/set-rule";
import { viewBuilders } from "../settings/views/builders";
import { saveBackup } from "./make-backup";
import { putFileBack } from "./restore/after-restore";
import { restoreBackup } from "./restore/restore-backup";
import { listStillNeeded } from "./restore/still-needed";

// Put together here, so that no scanner takes this file for a leak.
const token = (tail) => ["ghp", `Zq8r2Lw9Xk4Tn7Vb1Hs6Jd3Fm5Yc0Pa2Ue${tail}`].join("_");
const env = "MAIL_PASSWORD=pumpernickel\n";
const secrets = [
  "pumpernickel",
  "sourdough",
  "baguette",
  "opaque-sign-in",
  ...["A1", "B2", "C3", "D4", "E5"].map(token),
];

async function createHomeWithKeys() {
  const world = await createSite();
  mkdirSync(path.join(world.home, "projects"));
  const app = await world.beside("home/projects/bakery");
  const id = await app.project();
  app.put({
    ".env": env,
    "backups/.env.bak": env,
    ".env.example": "MAIL_PASSWORD=\n",
    "mail.js": `export const key = "${token("A1")}"; // Unsaved work\n`,
    "orders.db": "Two loaves",
    "data/local-orders.json": '["Rye"]',
    ".wheelhouse/config.local.yml": "# My rules\n",
  });
  // Git keeps a copy of what was once staged.
  app.git("add", ".env");
  app.git("reset", "--quiet");
  app.git("remote", "add", "origin", "https://opaque-sign-in@git.invalid/bakery.git");
  app.git("config", "http.extraheader", `Authorization: Bearer ${token("B2")}`);
  must(await setTestSettings(id, `SHOP_NAME=Bakery\nSESSION_SECRET=sourdough\nANYTHING=${token("C3")}`));
  must(await setTestAccount(id, { username: "ann", password: "baguette", steps: "" }));
  const { live } = await getProject(id);
  const publishing = { host: "own", answers: {}, allowed: [], command: `deploy --token ${token("D4")}` };
  await updateProject(id, { live: { ...live, publishing } });
  await insertGoal(id, { text: `Use the key ${token("E5")} for mail` });
  publishSecrets.write(id, { TOKEN: "made-up" });
  return { world, app, id, file: path.join(world.root, "backup.tar.gz") };
}

async function unpack(file) {
  const cwd = `${file}.unpacked`;
  mkdirSync(cwd);
  await extract({ file, cwd });
  return cwd;
}

test("a backup holds no key in any file, record or corner of git, and names what it left out", async () => {
  const { world, app, file } = await createHomeWithKeys();
  mkdirSync(path.join(world.home, ".backup-a1B2c3"));
  const account = must(await saveBackup(file));
  const cwd = await unpack(file);
  const files = readdirSync(cwd, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const objects = execaSync("git", ["cat-file", "--batch-all-objects", "--batch"], { cwd: `${cwd}/projects/bakery` });
  const all = objects.stdout + files.map((entry) => readFileSync(path.join(entry.parentPath, entry.name), "latin1"));
  expect(secrets.filter((secret) => all.includes(secret))).toEqual([]);
  for (const kept of ["Two loaves", '["Rye"]', "Unsaved work", "# My rules", "SHOP_NAME", "https://git.invalid/bakery"])
    expect(all).toContain(kept);

  const words = backupWords(account);
  expect(words).toMatchObject({ holdsKeys: false, held: [] });
  for (const name of [".env”", ".env.bak", "mail.js", "SESSION_SECRET", "test account", "Git", "publishing", "a goal"])
    expect(words.leftOut.join()).toContain(name);
  expect(words.leftOut.join()).not.toMatch(/SHOP_NAME|example/);

  app.put({ "data/sessions.json": `["${token("F6")}"]` });
  app.git("add", ".env");
  app.git("commit", "--quiet", "--message", "A slip");
  app.git("rm", "--quiet", ".env");
  app.git("commit", "--quiet", "--message", "Take it out again");
  expect(backupWords(must(await saveBackup(`${file}2`)))).toMatchObject({
    headline: "It holds keys that we could not leave out. Keep it private.",
    held: [expect.stringMatching(/^“\.env” .* history of “bakery”/), expect.stringMatching(/^“data\/sessions\.json”/)],
  });
});

test("a restore keeps the keys that the home has, and on a new computer asks for each until it is back", async () => {
  const { world, app, id, file } = await createHomeWithKeys();
  const connection = await connectedBuilder();
  await writeKey(connection, "saved", "made-up-key");
  await setConnectedBuilder(connection);
  must(await saveBackup(file));
  app.put({ ".env.local": "ADDED=since", "home.html": "Changed since" });
  must(await setTestSettings(id, `SHOP_NAME=Bakery\nSESSION_SECRET=new\nANYTHING=${token("C3")}\nMAIL_PASSWORD=since`));
  const before = await getProject(id);

  const { enterAgain } = must(await restoreBackup(file));
  expect([app.read(".env"), app.read(".env.local"), app.read("home.html")]).toEqual([
    env,
    "ADDED=since",
    expect.stringContaining("Bakery"),
  ]);
  expect(app.read("mail.js")).toContain(token("A1"));
  expect(app.git("remote", "get-url", "origin")).toContain("opaque-sign-in");
  expect([await getProject(id), enterAgain]).toEqual([before, []]);
  expect((await viewBuilders()).connected).toEqual(connection);

  await closeDatabase();
  vi.stubEnv("WHEELHOUSE_HOME", path.join(world.root, "new home"));
  const asked = must(await restoreBackup(file)).enterAgain.join();
  expect((await viewBuilders()).connected).toBeNull();
  for (const name of ["builder's key", ".env”", "mail.js", "SESSION_SECRET", "test account", "keys for publishing"])
    expect(asked).toContain(name);
  must(await putFileBack("projects/bakery/.env", Buffer.from(env)));
  must(await setTestSettings(id, "SESSION_SECRET=new"));
  expect((await putFileBack("projects/bakery/home.html", Buffer.from("No"))).ok).toBe(false);
  expect((await listStillNeeded()).map(({ sentence }) => sentence).join()).not.toMatch(/“\.env”|SESSION_SECRET/);
});

test("another app of the same name is not given this one's keys", async () => {
  const { world, app, file } = await createHomeWithKeys();
  must(await saveBackup(file));
  await closeDatabase();
  rmSync(world.home, { recursive: true });
  must(await migrate());
  await (await world.beside("home/projects/bakery")).project();
  app.put({ ".env": "OF=another" });
  const { setAside } = must(await restoreBackup(file));
  expect([app.has(".env"), existsSync(`${setAside}/projects/bakery/.env`)]).toEqual([false, true]);
});

test("a backup of the first format brings back a folder's rules from its records", async () => {
  const world = await createSite();
  const [id, file] = [await world.project(), path.join(world.root, "backup.tar.gz")];
  must(await setRule({ projectId: id, actionId: actions.markPlanReady.id, class: "N" }));
  must(await saveBackup(file));
  const cwd = await unpack(file);
  const { madeAt, projectsFolder } = JSON.parse(readFileSync(`${cwd}/wheelhouse-backup.json`, "utf8"));
  writeFileSync(`${cwd}/wheelhouse-backup.json`, JSON.stringify({ format: 1, madeAt, projectsFolder }));
  await create({ file, cwd, gzip: true }, ["wheelhouse-backup.json", "wheelhouse.db"]);
  rmSync(path.join(world.folder, ".wheelhouse"), { recursive: true });
  must(await restoreBackup(file));
  expect(world.read(".wheelhouse/config.local.yml")).toContain("action_id: 5, class: N");
});
