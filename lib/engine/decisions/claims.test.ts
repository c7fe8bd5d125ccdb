import { expect, test } from "vitest";
import { finish } from "../../../e2e/support/mock-model";
import { createSiteInMemory } from "../../../e2e/support/site-in-memory";
import { criterionStatus } from "../../domain/goals/criterion";

test.each([
  ["echoes its brief", ({ brief }) => brief],
  ["says done", "Done! All criteria pass."],
  ["calls finish and changes nothing", [finish({ summary: "All criteria pass." })]],
])("nothing is proven by a builder that %s", async (_, implementer) => {
  const world = await createSiteInMemory({ script: { implementer } });
  const goal = await world.run();

  expect(goal).toMatchObject({ state: "stopped", stopReason: "repeat", proposals: [] });
  expect(goal.attempts.map(({ state }) => state)).toEqual(["rejected", "rejected", "rejected"]);
  expect(goal.criteria.map(criterionStatus)).toEqual(["unproven"]);
  expect(goal.problem?.cause).toBe("We stopped after the same problem came back three times.");
  expect(world.tipOf(goal.workspace.branch)).toBe(world.tipOf());
});
