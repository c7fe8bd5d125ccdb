import { readFileSync, symlinkSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { inPackage } from "../lib/store/paths";
import { temporaryFolder } from "./support/temporary-folder";

const allowed = {
  "lib/cli/top.ts": 'import "../domain/bottom";',
  "lib/domain/bottom.ts": 'import "zod"; export type Bottom = 1;',
  "lib/sandbox/spawn.ts": 'import "execa";',
  "lib/store/query.ts": 'import "@prisma/adapter-libsql"; import "node:fs";',
  "lib/agents/model.ts": 'import "ai";',
  "lib/browser/drive.ts": 'import "playwright-core";',
  "lib/browser/steps/operations.ts": 'import "playwright-core"; export type Operations = 1;',
  "lib/browser/steps/in-page/dom.ts": "",
  "lib/browser/verbs/handed.ts": 'import type { Operations } from "../steps/operations";',
  "lib/browser/verbs/loading.ts": 'import { type Operations } from "../steps/operations";',
  "components/editor.ts": 'import "@/lib/browser/verbs/handed";',
  "lib/analysis/parse.ts": 'import "@babel/parser";',
  "lib/gates/marked/gate.ts": 'export const load = () => import(/* webpackIgnore: true */ "./examination");',
  "lib/gates/marked/examination.ts": 'import "../../analysis/parse";',
  "lib/gates/unmarked/gate.ts": 'export const load = () => import("./examination");',
  "lib/gates/unmarked/examination.ts": 'import "../../analysis/parse";',
  "app/marked-gate.ts": 'import "@/lib/gates/marked/gate";',
  "lib/owner/ask.ts": 'import "../agents/model";',
  "lib/wording/exempt.test.ts": 'import "execa"; import "../cli/top";',
  "app/page.tsx": 'import "next/headers"; import "@/lib/domain/bottom"; export default () => <p id="a">Hello</p>;',
};

const broken = [
  ["layers-go-down", "lib/store/up.ts", 'import "../cli/top";'],
  ["layers-go-down", "lib/store/up-for-a-type.ts", 'import type { Top } from "../cli/top";'],
  ["layers-go-down", "lib/store/up-later.ts", 'export const later = () => import("../cli/top");'],
  ["layers-go-down", "lib/cli/into-app.ts", 'import "../../app/page";'],
  ["every-folder-is-a-layer", "lib/utils/stray.ts", 'import "../cli/top";'],
  ["only-sandbox-starts-programs", "lib/git/git.ts", 'import "execa";'],
  ["only-sandbox-starts-programs", "lib/git/spawn.ts", 'import "node:child_process";'],
  ["only-store-uses-prisma", "lib/owner/query.ts", 'import "@prisma/adapter-libsql";'],
  ["only-store-uses-prisma", "lib/engine/query.ts", 'import "../store/generated/client";'],
  ["engine-works-through-a-checkout", "lib/engine/read.ts", 'import "node:fs/promises";'],
  ["engine-works-through-a-checkout", "lib/engine/start.ts", 'import "../sandbox/spawn";'],
  ["engine-works-through-a-checkout", "lib/engine/look.ts", 'import "../browser/drive";'],
  ["engine-works-through-a-checkout", "lib/agents/tools/write.ts", 'import "node:fs";'],
  ["tools-use-no-store", "lib/agents/tools/query.ts", 'import "../../store/query";'],
  ["lib-has-no-framework", "lib/owner/react.ts", 'import "react";'],
  ["lib-has-no-framework", "lib/owner/next.ts", 'import "next/headers";'],
  ["pure-layers-do-no-io", "lib/policy/read.ts", 'import "node:fs/promises";'],
  ["pure-layers-do-no-io", "lib/domain/open.ts", 'import "open";'],
  ["dashboard-asks-the-worker", "app/two-steps-away.ts", 'import "@/lib/owner/ask";'],
  ["dashboard-asks-the-worker", "app/browser.ts", 'import "@/lib/browser/drive";'],
  ["dashboard-asks-the-worker", "components/code.tsx", 'import "@/lib/analysis/parse"; export default () => <p />;'],
  ["dashboard-asks-the-worker", "app/unmarked-gate.ts", 'import "@/lib/gates/unmarked/gate";'],
  ["dashboard-asks-the-worker", "components/verb.ts", 'import "@/lib/browser/verbs/loading";'],
  ["dashboard-asks-the-worker", "components/script.ts", 'import "@/lib/browser/steps/in-page/dom";'],
  ["set-up-needs-no-packages", "lib/cli/setup/early.mjs", 'import "zod";'],
  ["imports-resolve", "lib/engine/lost.ts", 'import "./nowhere";'],
];

test("the import rule reports each kind of breach, and nothing that is allowed", async () => {
  const project = temporaryFolder({
    ...allowed,
    ...Object.fromEntries(broken.map(([, file, source]) => [file, source])),
    "lib/store/generated/client.ts": "",
    "tsconfig.json": JSON.stringify({ compilerOptions: { paths: { "@/*": ["./*"] } } }),
  });
  symlinkSync(inPackage("node_modules"), path.join(project, "node_modules"));

  const config = inPackage(".dependency-cruiser.mjs");
  const { exitCode, stdout } = await execa(
    inPackage("node_modules/.bin/depcruise"),
    ["-c", config, "app", "components", "lib"],
    {
      cwd: project,
      env: { NO_COLOR: "1", FORCE_COLOR: undefined },
      reject: false,
    },
  );

  const reported = [...stdout.matchAll(/error (\S+): (\S+)/g)].map(([, rule, file]) => `${rule} ${file}`);
  expect(reported.sort()).toEqual(broken.map(([rule, file]) => `${rule} ${file}`).sort());
  expect(exitCode).not.toBe(0);
});

test("a pure layer cannot do I/O through a global either", async () => {
  const source = 'await fetch("/");\n';
  const project = temporaryFolder({
    "biome.json": readFileSync(inPackage("biome.json"), "utf8"),
    "lib/wording/impure.ts": source,
    "lib/agents/allowed.ts": source,
  });
  const biome = inPackage("node_modules/.bin/biome");
  const lint = (folder) => execa(biome, ["lint", "--vcs-enabled=false", folder], { cwd: project });
  await expect(lint("lib/wording")).rejects.toThrow("This layer is pure");
  await expect(lint("lib/agents")).resolves.toMatchObject({ exitCode: 0 });
});
