import { readdirSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { runnerOf } from "../../checkout/fixtures/make-checkout";
import { kindOf } from "../../domain/gates/verdict";
import { ok } from "../../domain/problem";
import { examine } from "../fixtures/make-subject";
import { withFilesOnDisk } from "../with-files-on-disk";
import { lessWhatWasAskedFor } from "./asked-for";
import { app, manifest, orphan, settledByText, spare } from "./fixtures/cases";
import { deadCodeGate } from "./gate";

function withKnip(before, edits) {
  const files = Object.entries({ ...before, ...edits }).map(([path, text]) => ({ path, text }));
  return withFilesOnDisk({ confined: true }, files, async (copy) => {
    const listing = () => readdirSync(copy.folder, { recursive: true });
    const atFirst = listing();
    const judgement = await examine(deadCodeGate, before, edits, { installedCopy: async () => ok(runnerOf(copy)) });
    expect(listing()).toEqual(atFirst);
    return judgement;
  });
}

test.each(settledByText)("%s: %s", async (status, _, before, edits) => {
  const installedCopy = vi.fn();
  expect(await examine(deadCodeGate, before, edits, { installedCopy })).toMatchObject({ status });
  expect(installedCopy).not.toHaveBeenCalled();
});

test("stops an unused file, export and package, whatever excuses come with them", async () => {
  const { findings } = await withKnip(app, {
    ...orphan,
    "src/basket.js": `${app["src/basket.js"]}/** @public */\nexport function discount() {}\n`,
    ...manifest({ dependencies: { ms: "2" }, knip: { ignoreDependencies: ["ms"] } }),
    "knip.json": '{ "ignore": ["src/coupons.js"] }',
    "PROGRESS.md": "Added discount, ms and src/coupons.js.",
  });
  expect(findings.map((finding) => [kindOf(finding), finding.file, finding.standing])).toEqual([
    ["unused-file", "src/coupons.js", undefined],
    ["unused-export", "src/basket.js", undefined],
    ["unused-package", "package.json", undefined],
  ]);
});

test("a library's entry point is used, and so is what the old settings name", async () => {
  const before = { ...app, ...manifest({ exports: "./src/basket.js" }), "knip.json": '{ "entry": ["src/c*.js"] }' };
  expect(await withKnip(before, { ...spare, ...orphan })).toMatchObject({ status: "pass" });
});

test("says what it could not settle, with no copy or when knip fails", async () => {
  const doubt = (text) => ({
    status: "warn",
    findings: [{ standing: "minor", detail: expect.stringContaining(text) }],
  });
  const settings = { "tool.cjs": "module.exports = { quiet: true };" };
  expect(await examine(deadCodeGate, { "index.html": "" }, settings)).toMatchObject(doubt("settings of a tool"));
  expect(await examine(deadCodeGate, app, orphan)).toMatchObject(doubt("no installed copy"));
  expect(await withKnip({ ...app, "knip.js": "throw new Error('broken');" }, orphan)).toMatchObject(
    doubt("did not finish"),
  );
});

test("what the owner's own check calls is used, and what the owner names is not certainly unused", () => {
  const exported = (name) => ({ kind: "export", file: "src/shop.js", name });
  const file = (name) => ({ kind: "file", file: name, name });
  const unused = [
    ...["memberPrice", "member", "slugify"].map(exported),
    ...["src/tax-rate.js", "src/old.js", "src/feed.js"].map(file),
  ];
  const left = lessWhatWasAskedFor(unused, {
    ownersChecks: 'import "../src/tax-rate"; shop.memberPrice?.(100)',
    ownersWords: "Add slugify() and feed.js, in place of the old way.",
  });
  expect(left.map(({ name, doubtDetail }) => [name, Boolean(doubtDetail)])).toEqual([
    ["member", false],
    ["slugify", true],
    ["src/old.js", false],
    ["src/feed.js", true],
  ]);
});
