import { expect, test } from "vitest";
import { createWorld, must } from "../../../e2e/support/world";
import { actions } from "../../domain/actions/action-table";
import { db } from "../../store/database/database";
import { getProject } from "../../store/projects/projects";
import { deedOf } from "../../wording/activity/audit-deed";
import { removeTestAccount, setAppCommands, setTestAccount, setTestSettings } from "./change-app-settings";

test("each setting is saved apart and audited, and no secret reaches the log or the steps", async () => {
  const id = await (await createWorld({ files: { "index.html": "" } })).project();
  const saved = async () => (await getProject(id)).appSettings;
  const account = { username: " kim@example.com ", password: "hunter2", steps: "" };
  expect((await setTestAccount(id, { ...account, password: "" })).problem.cause).toContain("password is empty");

  must(await setAppCommands(id, { start: " $ npm run serve ", seed: " " }));
  must(await setTestSettings(id, "TOKEN=abc123xyz"));
  must(await setTestAccount(id, account));
  const steps = "1. open /login\r\n2. Type “hunter2” into Password.\r\n";
  must(await setTestAccount(id, { ...account, password: "", steps }));
  const whole = {
    start: "npm run serve",
    seed: null,
    usesLiveServices: false,
    variables: { TOKEN: "abc123xyz" },
    account: {
      username: "kim@example.com",
      password: "hunter2",
      steps: ["Open /login", expect.stringMatching(/^Type the test password into "?Password/)],
    },
  };
  expect(await saved()).toEqual(whole);

  expect((await setTestAccount(id, { ...account, steps: "Open /\nClik Go" })).problem).toMatchObject({
    cause: expect.stringContaining("Step 2"),
    next: expect.stringContaining("Click"),
  });
  expect((await setTestAccount(id, { ...account, password: "x".repeat(201) })).ok).toBe(false);
  expect((await setAppCommands(id, { start: "x".repeat(2001), seed: "" })).ok).toBe(false);
  expect((await setTestSettings(id, "PATH=/")).ok).toBe(false);
  must(await removeTestAccount(id));
  expect(await saved()).toEqual({ ...whole, account: null });

  const rows = await db().auditRow.findMany({ where: { projectId: id, actionId: actions.changeSettings.id } });
  expect(JSON.stringify(rows)).not.toMatch(/hunter2|abc123xyz/);
  const said = (payload) => deedOf({ actionId: rows[0].actionId, payload }).did;
  expect(new Set(rows.map(({ payload }) => said(JSON.parse(payload))))).toEqual(
    new Set(["changed the commands that start your app", "changed the test settings", "changed the test account"]),
  );
  expect([{ addSemgrepRules: "/r" }, { removeSemgrepRules: "/r" }, { removeLayer: ["ui", "db"] }].map(said)).toEqual([
    "added the safety rules in “/r”",
    "stopped using the safety rules in “/r”",
    "removed the rule that “ui” may not use “db”",
  ]);
  expect([{ retirePromise: "Tea is free." }, { restorePromise: "Tea is free." }].map(said)).toEqual([
    "retired the promise “Tea is free”",
    "brought back the promise “Tea is free”",
  ]);
});
