import { readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { noGateSettings } from "../../domain/gates/gate-settings";
import { kindOf } from "../../domain/gates/verdict";
import { copyStarter } from "../../owner/projects/new/copy-starter";
import { withPrivateFolder } from "../../sandbox/with-private-folder";
import { examine } from "../fixtures/make-subject";
import { failing, passing, scriptProject, scriptRules, unreadable } from "./fixtures/cases";
import { boundariesGate } from "./gate";

const { app, toRows, toRules } = scriptProject;
const statusOf = async (...subject) => (await examine(boundariesGate, ...subject)).status;

describe.each(Object.entries(scriptRules))("%s", (_, rules) => {
  const removed = Object.fromEntries(Object.keys(rules).map((file) => [file, null]));

  test("stops a new import, even when the change removes the rule", async () => {
    expect(await statusOf({ ...app, ...rules }, { ...toRows, ...removed })).toBe("fail");
    expect(await statusOf(null, { ...app, ...rules, ...toRows })).toBe("fail");
  });

  test("lets an allowed import and an old one be", async () => {
    expect(await statusOf({ ...app, ...rules }, toRules)).toBe("pass");
    const edited = { "src/ui/page.js": `${toRows["src/ui/page.js"]}\nrows();` };
    expect(await statusOf({ ...app, ...rules, ...toRows }, edited)).toBe("pass");
  });
});

test.each(failing)("%s: %s", async (rule, _, before, edits) => {
  const { status, findings } = await examine(boundariesGate, before, edits);
  expect([status, ...findings.map(kindOf)]).toEqual(["fail", rule]);
});

test.each(passing)("passes: %s", async (_, before, edits) => {
  expect(await examine(boundariesGate, before, edits)).toMatchObject({ status: "pass" });
});

test.each(unreadable)("names %s when it holds %s", async (file, text) => {
  const { status, headline } = await examine(boundariesGate, { ...app, [file]: text }, toRows);
  expect([status, headline]).toEqual(["warn", expect.stringContaining(file)]);
});

test("holds to the architect's layers", async () => {
  const settings = { ...noGateSettings, layers: [{ from: "src/ui/**", mayNotImport: "src/db/**" }] };
  expect(await statusOf(app, toRows, { settings })).toBe("fail");
  expect(await statusOf(app, toRules, { settings })).toBe("pass");
});

test("a new web app keeps to its layers, and is held to them", async () => {
  const starter = await withPrivateFolder(async (root) => {
    const folder = path.join(root, "app");
    await copyStarter("web-app", folder);
    const files = readdirSync(folder, { recursive: true }).filter((file) => statSync(path.join(folder, file)).isFile());
    return Object.fromEntries(files.map((file) => [file, readFileSync(path.join(folder, file))]));
  });
  expect(await statusOf(null, starter)).toBe("pass");
  expect(await statusOf(starter, { "src/pages.js": 'import "./store.js";' })).toBe("fail");
});
