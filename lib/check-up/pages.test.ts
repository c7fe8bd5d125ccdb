import { expect, test } from "vitest";
import { noGateSettings } from "../domain/gates/gate-settings";
import { page } from "../gates/visual/fixtures/pages";
import { inPackage } from "../store/paths";
import { checkFolder } from "./check-folder";
import { clearToInstall } from "./clear-to-install";
import { repositoryOf, write } from "./fixtures/make-folder";

async function look(folder, more = {}) {
  return (await checkFolder({ folder, only: ["visual"], settings: noGateSettings, ...more })).value[0];
}

test.each(["website", "web-app"])("the %s starter has no fault", async (name) => {
  const verdict = await look(inPackage("lib/owner/projects/new/starters", name));
  expect(verdict).toMatchObject({ status: "pass", findings: [] });
});

test("against a base, an old fault and a host that is not allowed yet do not block", async () => {
  const old = '<p style="color:#ccc">Since 1990</p>';
  const added = '<script src="https://maps.invalid/map.js"></script><script>drawMap()</script>';
  const folder = write(repositoryOf({ "index.html": page(old) }), { "index.html": page(old + added) });
  const { status, findings } = await look(folder, { base: "HEAD" });
  expect(status).toBe("warn");
  expect(findings.map(({ fix }) => fix)).toEqual([
    "Mend the errors that pages run into as they load.",
    "If you trust “maps.invalid”, allow it in Settings.",
  ]);
});

test("a page that asks for a name until it gets one has no fault", async () => {
  const asks = '<script>function ask() { if (!prompt("Your name?")) ask() }; ask()</script>';
  expect(await look(repositoryOf({ "index.html": page(asks) }))).toMatchObject({ status: "pass", findings: [] });
});

test("a project with no pages has nothing to measure", async () => {
  expect((await look(repositoryOf({ "sum.py": "" }))).status).toBe("not-applicable");
});

test.each([
  ["swapped", false],
  ["install-script", false],
  ["too-young", true],
])("a check-up that finds %s may install: %s", (kind, may) => {
  const findings = [{ rule: `${kind}#npm:a`, headline: "", detail: "" }];
  expect(clearToInstall({ status: "fail", findings }, true).ok).toBe(may);
});
