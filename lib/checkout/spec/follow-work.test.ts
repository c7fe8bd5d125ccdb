import { expect, test } from "vitest";
import { temporaryFolder } from "../../../e2e/support/temporary-folder";
import { frontPart, tableFiles } from "../../domain/projects/app-spec";
import { commandsOf } from "../../domain/projects/part-commands";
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

const flask = {
  "requirements.txt": "flask\n",
  "templates/home.html": "",
  "app.py": "from flask import Flask, render_template\napp = Flask(__name__)\n",
};
const site = (folder, scripts) => ({
  [`${folder}/package.json`]: manifest({ dev: "vite", ...scripts }, { vite: "5" }),
  [`${folder}/index.html`]: "",
});

test("a site that the work adds does not take the place of the one that steps visit", async () => {
  const work = await specOf({ ...flask, ...site("web") });
  expect(frontPart(work).folder).toBe("web");
  expect(frontPart(followWork(await specOf(flask), work)).stack).toBe("flask");
});

test("a part that is moved takes its checks along", async () => {
  const moved = followWork(
    await specOf(site("client", { test: "node --test" })),
    await specOf(site("web", { "test:unit": "node x.js" })),
  );
  expect(commandsOf(moved).test).toBe("cd web || exit; npm test");
});

const withPostgres = {
  "package.json": manifest({ start: "node server.js" }, { pg: "8" }),
  "server.js":
    "require('pg'); process.env.DATABASE_URL; process.env.SHOW_NEW; require('http').createServer().listen(1)",
  ".env.example": "SHOW_NEW=false\n",
};

test("the work cannot take a stand-in away, or turn a switch on by an example file", async () => {
  const work = {
    "package.json": manifest({ start: "node server.js" }),
    "server.js":
      "process.env.SHOW_NEW; process.env.SKIP_CHECKS; process.env.MAIL_KEY; require('http').createServer().listen(1)",
    ".env.example": "SHOW_NEW=true\nSKIP_CHECKS=true\n",
  };
  const { services, settings } = followWork(await specOf(withPostgres), await specOf(work));
  expect(services).toMatchObject([{ kind: "postgres" }]);
  expect(Object.fromEntries(settings.map(({ name, ...rest }) => [name, rest]))).toMatchObject({
    DATABASE_URL: { source: "service" },
    SHOW_NEW: { value: "false" },
    SKIP_CHECKS: { value: null },
    MAIL_KEY: { source: "placeholder" },
  });
});

test("a migration that has run may not be edited, and the seed, which may, runs after the new ones", async () => {
  const app = {
    "package.json": manifest({}, { "@supabase/supabase-js": "2" }),
    "supabase/migrations/1.sql": "create table notes ();",
    "supabase/seed.sql": "select 1;",
  };
  const work = {
    "supabase/migrations/1.sql": "create table notes (a int);",
    "supabase/migrations/2.sql": "select 2;",
    "supabase/seed.sql": "select 3;",
  };
  const [{ rewritten, tables }] = followWork(await specOf(app), await specOf({ ...app, ...work })).services;
  expect([rewritten, tableFiles(tables)]).toEqual([["supabase/migrations/1.sql"], Object.keys(work)]);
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
