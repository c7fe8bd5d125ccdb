import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { must } from "../../e2e/support/settle";
import { storedProjects } from "../../e2e/support/stored-project";
import { actions } from "../domain/actions/action-table";
import { loadOverrides } from "../policy/approvals/load-overrides";
import { getGoal, insertGoal } from "../store/goals/goals";
import { inHome } from "../store/paths";
import { mendRules } from "./rules/mend-rules";
import { setRule } from "./rules/set-rule";
import { carryOnWithConnected } from "./settings/carry-on-with-connected";

const newProject = storedProjects();

test("rules that cannot be read are written afresh with the strict ones, and the old file is kept", async () => {
  must(await setRule({ projectId: null, actionId: actions.markPlanReady.id, class: "N" }));
  writeFileSync(inHome("overrides.yml"), "overrides: [ {");
  must(await mendRules(await newProject()));
  expect(await loadOverrides(null)).toMatchObject({
    problems: [],
    overrides: { owner: [{ actionId: actions.markPlanReady.id, class: "N" }] },
  });
  const kept = readdirSync(inHome()).find((name) => name.endsWith(".bak"));
  expect(readFileSync(inHome(kept), "utf8")).toBe("overrides: [ {");
});

test("a goal whose builder was named in a terminal carries on with the one in Settings", async () => {
  const builder = { kind: "command-line", connection: { provider: "openai", model: "m", baseUrl: null }, hasKey: true };
  const stop = { state: "stopped", stopReason: "builder-unavailable" };
  const { id } = await insertGoal(await newProject(), { text: "Show the hours", builder, ...stop });
  must(await carryOnWithConnected(id));
  expect(await getGoal(id)).toMatchObject({ state: "working", builder: { kind: "connected" } });
});
