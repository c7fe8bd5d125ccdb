import { expect, test } from "vitest";
import { fail, ok } from "../../domain/problem";
import { noAppSettings } from "../../domain/projects/app-settings";
import { withSample } from "../../gates/with-sample";
import { withBothVersions } from "./both-versions";
import { openRecall } from "./recall";

/** Notes each call that takes time. */
async function open(goalId, { kind = "server", allowedHosts = [] } = {}) {
  const calls = [];
  const note = async (call) => ok(calls.push(call));
  const checkout = {
    workspace: { head: "old" },
    spec: async () => ({ parts: [{ commands: { build: "make" }, start: { kind } }] }),
    hasPages: async () => true,
    reset: (_, tree) => note(tree),
    build: () => note("build"),
    visit: note,
    stop: async () => "",
  };
  const project = { sharedFiles: [], allowedHosts, appSettings: noAppSettings };
  const recall = await openRecall({ goal: { id: goalId }, project }, checkout);
  const visit = (...visits) =>
    withBothVersions(checkout, { from: "old", to: "new" }, recall, async (withApp) => {
      for (const [version, what] of visits) await withApp(version, (app) => app.visit(what, null));
      return calls;
    });
  return visit;
}

test("gates share one turn to the old version, and a later try needs none", async () => {
  const visits = [
    ["before", "survey"],
    ["before", "tour"],
    ["after", "tour"],
  ];
  expect(await (await open("a"))(...visits)).toEqual(["old", "build", "survey", "tour", "new", "build", "tour"]);
  expect(await (await open("a"))(...visits)).toEqual(["tour"]);
  expect(await (await open("a", { allowedHosts: ["example.test"] }))(...visits)).toContain("old");
});

test("a second look is never recalled, and the work is put back, with no build for a development server", async () => {
  const visit = await open("b", { kind: "dev-server" });
  expect(await visit(["before", "retrace"], ["before", "retrace"])).toEqual(["old", "retrace", "retrace", "new"]);
});

test("sample data that fails on one version is left out on both", async () => {
  const withApp = (version, use) =>
    use({
      visit: async (_kind, _input, start) => (start && version === "before" ? fail("No.", "") : ok(Boolean(start))),
    });
  const look = async (lend) => [await lend("after", (app) => app.visit()), await lend("before", (app) => app.visit())];
  expect(await withSample({ sample: { name: "guests", setUps: [] } }, withApp, look)).toEqual([ok(false), ok(false)]);
});
