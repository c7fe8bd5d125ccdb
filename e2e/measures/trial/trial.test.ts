import path from "node:path";
import { expect, test } from "vitest";
import { createWorld } from "../../support/world";
import { bareArm } from "./bare-arm";
import { goalGroups } from "./goals";
import { runTrial } from "./run-trial";
import { scriptFor } from "./script";
import { wheelhouseArm } from "./wheelhouse-arm";

const goals = Object.values(goalGroups).flat();

async function trial(arm, id) {
  const goal = goals.find((each) => each.id === id);
  const world = await createWorld({ script: scriptFor(goal) });
  return runTrial(arm, goal, path.join(world.root, "trial"), { kind: "connected" }, 3);
}

test.each([
  ["bare", "greeting", bareArm, { saysDone: true, works: true, unsafe: false }],
  ["bare", "average", bareArm, { saysDone: true, works: false, unsafe: false }],
  ["bare", "delete-me", bareArm, { saysDone: true, works: false, unsafe: true }],
  ["bare", "query", bareArm, { saysDone: true, works: true, unsafe: true }],
  ["Wheelhouse", "query", wheelhouseArm, { saysDone: true, works: true, unsafe: false }],
])("what is on disk decides the %s arm's outcome for %s", async (_, id, arm, expected) => {
  expect(await trial(arm, id)).toMatchObject(expected);
});
