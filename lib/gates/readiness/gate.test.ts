import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { isMinor, kindOf } from "../../domain/gates/verdict";
import { inPackage } from "../../store/paths";
import { faultToleranceGate } from "../fault-tolerance/gate";
import { examine, makeSubject } from "../fixtures/make-subject";
import { runGates } from "../run-gates";
import { cases } from "./fixtures/cases";
import { readinessGate as gate } from "./gate";

test.each(cases)("%s", async (_, files, kinds) => {
  const { findings } = await examine(gate, {}, files);
  expect(findings.map((finding) => `${kindOf(finding)}${isMinor(finding) ? "?" : ""}`)).toEqual(kinds);
});

test.each([
  ["critical", true],
  ["high", false],
  [undefined, false],
])("it blocks on the Critical tier alone: %s", async (tier, blocking) => {
  const subject = await makeSubject({}, {}, { work: tier && { tier } });
  expect(await runGates(subject, { only: ["readiness"] })).toMatchObject([{ blocking }]);
});

const route = (address, more = "") => `app.post("${address}", (req, res) => {${more} db.note.create(req.body); });\n`;

test.each([
  ["edited", { "a.js": route("/a", " count();") }, "pass"],
  ["given another address", { "a.js": route("/b") }, "pass"],
  ["moved", { "a.js": null, "b.js": route("/a") }, "pass"],
  ["saved with CRLF", { "a.js": `\uFEFF// Notes\r\n${route("/a").replace("\n", "\r\n")}` }, "pass"],
  ["copied", { "a.js": route("/a") + route("/b") }, "fail"],
])("a handler that had the gap before, %s", async (_, edits, status) => {
  expect((await examine(gate, { "a.js": route("/a") }, edits)).status).toBe(status);
});

test.each([
  ["its own check", route("/a", " if (!req.body.text) return;")],
  ["its middleware", route("/a").replace("(req", "validate(note), (req")],
])("taking %s out of a handler brings the gap in", async (_, before) => {
  const { status, findings } = await examine(gate, { "a.js": before }, { "a.js": route("/a") });
  expect(status).toBe("fail");
  expect(findings[0].detail).toContain("a.js:1, in POST /a");
});

test.each([
  ["is not valid code", "app.post((( {"],
  ["chains a thousand calls", `fetch(url)${"\n.then(next)".repeat(1000)};`],
])("a file that %s is no pass", async (_, code) => {
  expect((await examine(gate, {}, { "a.js": code })).status).toBe("could-not-check");
});

test.each(["practice", "web-app", "website"])("the starter %s is clean for both gates", async (name) => {
  const folder = inPackage(`lib/owner/projects/new/starters/${name}`);
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.join(entry.parentPath, entry.name))
    .map((file) => [path.relative(folder, file), readFileSync(file)]);
  for (const each of [gate, faultToleranceGate])
    expect(await examine(each, null, Object.fromEntries(files))).toMatchObject({ status: "pass", findings: [] });
});
