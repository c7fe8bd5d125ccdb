import { expect, test } from "vitest";
import { resumeGoal } from "../../lib/owner/goals/resume-goal";
import { finish, write } from "../support/mock-model";
import { createSite } from "../support/site";
import { must, settle } from "../support/world";

// A tiny app, and one task that never passes: here history is as large a share of the brief as it can be.
test("the brief of the 50th try is at most one and a half times the size of the 5th's", {
  tags: ["long"],
}, async () => {
  const world = await createSite({
    script: { implementer: ({ turn }) => [write("about.html", `<p>Draft ${turn}</p>\n`), finish()] },
  });
  let goal = await world.run();
  while (goal.attempts.length < 50) {
    must(await resumeGoal(goal.id));
    goal = await settle(goal.id);
  }

  const sizes = world.turns("implementer").map(({ brief }) => brief.length);
  console.info(`Characters in the brief: ${sizes[4]} at try 5, ${sizes[49]} at try 50, ${Math.max(...sizes)} at most.`);
  expect(sizes[49] / sizes[4]).toBeLessThanOrEqual(1.5);
});
