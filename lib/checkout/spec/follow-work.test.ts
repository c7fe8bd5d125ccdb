import { expect, test } from "vitest";
import { temporaryFolder } from "../../../e2e/support/temporary-folder";
import { commandsOf } from "../../model/part-commands";
import { makeCheckout } from "../fixtures/make-checkout";
import { findSpec } from "./find-spec";
import { followWork } from "./follow-work";

const manifest = (scripts, dependencies) => JSON.stringify({ private: true, scripts, dependencies });
const picture = (name) => `<img src="https://images.unsplash.com/${name}.png">`;
const old = { "index.html": picture("old"), "package.json": manifest({ test: "node --test" }) };
const specOf = (files) => findSpec(temporaryFolder(files));

test("work may add a part and a service, and cannot change what judges it or add a CDN address", async () => {
  const work = {
    "index.html": picture("new"),
    "package.json": manifest({ "test:unit": "node nothing.js" }),
    "api/package.json": manifest({ start: "node server.js", lint: "node lint.js" }, { pg: "8" }),
    "api/server.js": "require('pg'); require('http').createServer().listen(4000)",
  };
  const spec = followWork(await specOf(old), await specOf(work));
  expect(commandsOf(spec)).toMatchObject({ test: "npm test", lint: "cd api || exit; npm run lint" });
  expect(spec).toMatchObject({
    services: [{ kind: "postgres" }],
    cdnAddresses: ["https://images.unsplash.com/old.png"],
  });
});

test("a table that the work uses and never makes is not inferred for it, and its migrations come last", async () => {
  const app = {
    "package.json": manifest({}, { "@supabase/supabase-js": "2" }),
    "index.html": "",
    "main.js": 'supabase.from("members").select("name")',
    "supabase/migrations/2_notes.sql": "create table notes (text text);",
  };
  const work = {
    ...app,
    "more.js": 'supabase.from("orders").select("total")',
    "supabase/migrations/1_tags.sql": "create table tags ();",
  };
  expect(followWork(await specOf(app), await specOf(work)).services[0].tables).toMatchObject([
    { kind: "inferred", tables: ["members"] },
    { files: ["supabase/migrations/2_notes.sql"] },
    { files: ["supabase/migrations/1_tags.sql"], isNew: true },
  ]);
});

test("removing a part, or disguising it, does not switch its checks off", async () => {
  for (const work of [{ "index.html": "" }, { "other/package.json": "{}" }])
    expect(commandsOf(followWork(await specOf(old), await specOf(work))).test).toBe("npm test");
});

test("a setting that the work names cannot steer the programs that run it", async () => {
  const setUp = {
    starts: [],
    service: null,
    settings: { npm_config_script_shell: "true", PYTEST_ADDOPTS: "--co", SHOP: "Ann's" },
  };
  const tables = { sqlBefore: "", skippedFiles: [], command: null, sqlAfter: "" };
  const checkout = makeCheckout(old, { setUp: { ...setUp, tables, sample: { accounts: [], sql: "" } } });
  const { output } = await checkout.run({ command: 'echo "$npm_config_script_shell|$PYTEST_ADDOPTS|$SHOP"' });
  expect(output).toBe("||Ann's\n");
});
