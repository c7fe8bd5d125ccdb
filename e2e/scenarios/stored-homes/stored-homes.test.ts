import { existsSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { createClient } from "@libsql/client";
import { extract } from "tar";
import { expect, onTestFinished, test, vi } from "vitest";
import { verifyAuditLog } from "../../../lib/owner/activity/verify-audit";
import { restoreBackup } from "../../../lib/owner/backup/restore/restore-backup";
import { closeDatabase } from "../../../lib/store/database/database";
import { getGoal, listGoals } from "../../../lib/store/goals/goals";
import { launchWheelhouse } from "../../support/launch-wheelhouse";
import { approve, must } from "../../support/world";

const fixtures = path.join(import.meta.dirname, "fixtures");

test.each(readdirSync(fixtures))("the home in %s opens whole, and its work goes on", async (name) => {
  const root = realpathSync(mkdtempSync(path.join(tmpdir(), "wheelhouse-stored-")));
  const [file, home] = [path.join(fixtures, name), path.join(root, "home")];
  vi.stubEnv("WHEELHOUSE_HOME", home);
  onTestFinished(async () => {
    await closeDatabase();
    vi.unstubAllEnvs();
    rmSync(root, { recursive: true, force: true });
  });
  await extract({ file, cwd: root });
  const { projectsFolder } = JSON.parse(readFileSync(path.join(root, "wheelhouse-backup.json"), "utf8"));
  expect(must(await restoreBackup(file))).toMatchObject({ missingFolders: [], leftOut: [] });

  // A migration that reshapes a table must say here what became of its rows.
  const stored = await readTables(root, (text) => text.replaceAll(projectsFolder, "PROJECTS"));
  const answersOf = ({ projectId }) =>
    JSON.parse(stored.Project.find(({ id }) => id === projectId).live).publishing.answers;
  stored.Project = stored.Project.map(({ stack, ...row }) => ({ ...row, spec: specOf(JSON.parse(stack)) }));
  const lists = stored.Goal.map(({ id, criteria, tasks, promises }) => ({
    id,
    criteria: JSON.parse(criteria),
    tasks: JSON.parse(tasks),
    promises: JSON.parse(promises ?? "[]"),
  }));
  stored.Goal = stored.Goal.map(({ criteria, tasks, promises, armed, drafting, stepDrafting, tidied, ...row }) => ({
    ...row,
    ...(tidied && { phase: "finished" }),
    workspace: row.workspace && withSpec(JSON.parse(row.workspace)),
    layers: row.layers ?? "[]",
    reversals: row.reversals ?? "[]",
    usage: grown(row.usage),
    finalCheck: grown(row.finalCheck),
  }));
  stored.Release = stored.Release.map(({ holder, pid, renewedAt, ...row }) => ({
    ...row,
    plan: jsonLike({ ...JSON.parse(row.plan), answers: answersOf(row) }),
    progress: grown(row.progress),
  }));
  for (const [table, column] of [
    ["Project", "live"],
    ["Lookout", "look"],
    ["Event", "event"],
    ["Proposal", "subject"],
    ["Attempt", "verdicts"],
    ["CheckUp", "verdicts"],
  ])
    stored[table] = stored[table].map((row) => ({ ...row, [column]: grown(row[column]) }));
  stored.Attempt = stored.Attempt.map((row) => ({ ...row, endsPromises: row.endsPromises ?? "[]" }));
  stored.AuditRow.push(...["propose", "approved"].map((stage) => ({ stage, payload: '{"did":"restore-backup"}' })));
  // What this computer has is found out afresh.
  stored.Setting = stored.Setting.filter(({ name }) => !["computer", "scanners"].includes(name));
  expect(
    await readTables(home, (text) =>
      text.replaceAll(projectsFolder, "PROJECTS").replaceAll(`${home}/projects`, "PROJECTS"),
    ),
  ).toMatchObject(stored);
  for (const goal of lists) expect(await getGoal(goal.id)).toMatchObject(goal);
  expect((await verifyAuditLog()).whole).toBe(true);

  const waiting = (await listGoals()).find(({ state }) => state === "done");
  const pages = await crawl(home);
  expect(pages.size).toBeGreaterThan(30);
  for (const words of ["Sell crêpes 🥞", "Rolled back", "Checkout fails", "Proven", "image/"])
    expect([...pages.values()].join(), words).toContain(words);
  expect([...pages].filter(([, body]) => /cannot (be )?read/.test(body)).map(([address]) => address)).toEqual([]);

  expect((await approve(await getGoal(waiting.id))).state).toBe("accepted");
  expect(existsSync(path.join(home, "projects/bakery/map.html"))).toBe(true);
});

const jsonLike = (wanted) =>
  expect.toSatisfy((text) => expect.objectContaining(wanted).asymmetricMatch(JSON.parse(text)));
/** The same JSON, but for fields that have been added at any depth. */
const grown = (stored) =>
  stored &&
  expect.toSatisfy((text) => {
    expect(JSON.parse(text)).toMatchObject(JSON.parse(stored));
    return true;
  });
const partLike = (part) => expect.objectContaining({ parts: [expect.objectContaining({ folder: "", ...part })] });
const specOf = ({ kind, description, commands }) =>
  jsonLike({ parts: [expect.objectContaining({ language: kind, description, commands })] });
const withSpec = ({ commands, ...rest }) => jsonLike({ ...rest, spec: partLike({ commands }) });

async function readTables(folder, placeless) {
  const client = createClient({ url: `file:${folder}/wheelhouse.db` });
  const passing = ["_migrations", "sqlite_sequence", "Pulse"];
  const names = (await client.execute("SELECT name FROM sqlite_master WHERE type = 'table'")).rows.map(
    ({ name }) => name,
  );
  const tables = {};
  for (const name of names.filter((each) => !passing.includes(each))) {
    const { rows } = await client.execute(`SELECT * FROM "${name}" ORDER BY 1, 2`);
    const asText = (_, value) => (value instanceof ArrayBuffer ? Buffer.from(value).toString("base64") : value);
    tables[name] = JSON.parse(placeless(JSON.stringify(rows, asText)));
  }
  client.close();
  return tables;
}

/** Every page and picture that links lead to from Home, in the real dashboard. */
async function crawl(home) {
  const { url, signInLink, stop } = await launchWheelhouse({ home });
  try {
    const [cookie] = (await fetch(signInLink, { redirect: "manual" })).headers.getSetCookie()[0].split(";");
    const pages = new Map([["/", ""]]);
    for (const address of pages.keys()) {
      const response = await fetch(url + address, { headers: { cookie } });
      const type = response.headers.get("content-type");
      const body = await response.text();
      // A page that fails after its first bytes still has the status 200, and holds a digest of the error.
      expect([address, response.status, /data-dgst="(?!NEXT_REDIRECT)/.test(body)]).toEqual([address, 200, false]);
      pages.set(address, type.startsWith("text/html") ? body : type);
      for (const [, link] of body.matchAll(/(?:href|src)="(\/(?!_next)[^"#?]*(?:\?commit=\w+)?)/g))
        if (!pages.has(link)) pages.set(link, "");
    }
    return pages;
  } finally {
    await stop();
  }
}
