import { expect, test } from "vitest";
import { finish, write } from "../../../e2e/support/mock-model";
import { openingHours, planOf } from "../../../e2e/support/site";
import { createSiteInMemory } from "../../../e2e/support/site-in-memory";
import { eventsOf, must, settle } from "../../../e2e/support/world";
import { canTryAnotherApproach, tryAnotherApproach } from "../../owner/goals/ways-on";

test("tries that get nowhere are refined, pivoted twice, put to the owner, and in the end blocked", async () => {
  const parts = ["Rye", "Spelt", "Oat"];
  const world = await createSiteInMemory({
    script: {
      // Each approach gains ground on its second try, and from then on only swaps which part is missing.
      implementer: ({ turn }) => {
        const shown = parts.toSpliced(turn % 3, 1).slice(turn % 5 === 1 ? 1 : 0);
        return [write("home.html", `<p>${shown} ${turn}</p>\n`), finish()];
      },
      approach: ({ turn }) => [finish({ summary: `Approach ${turn}.` })],
    },
  });
  const criteria = parts.map((part) => ({
    text: `It shows ${part}`,
    check: { command: ["grep", "-q", part, "home.html"] },
  }));
  const asking = await world.runFile({ goal: "Fill the page", criteria });

  const briefs = world.turns("implementer").map(({ brief }) => brief);
  expect(briefs.slice(0, 6).map((brief) => brief.includes("Refine."))).toEqual([
    false,
    false,
    false,
    true,
    true,
    false,
  ]);
  expect([briefs.length, briefs[5].includes("Approach 1."), briefs[10].includes("Approach 2.")]).toEqual([
    15,
    true,
    true,
  ]);
  expect(asking.problem.cause).toContain("We will not try another without you");

  must(await tryAnotherApproach(asking.id));
  const blocked = await settle(asking.id);
  expect(blocked).toMatchObject({
    state: "blocked",
    problem: { cause: expect.stringContaining("none of them works") },
  });
  expect([blocked.attempts.length, canTryAnotherApproach(blocked)]).toEqual([20, false]);
});

test("a checkpoint puts a tidy-up ahead of the next task when small tasks have left a tangle", async () => {
  const branches = Array.from({ length: 30 }, (_, day) => `  if (day === ${day}) return "Day ${day}";\n`).join("");
  const pages = Array.from({ length: 11 }, (_, index) => ({ title: `Page ${index + 1}`, dependsOn: [index] }));
  const world = await createSiteInMemory({
    files: { "days.js": "" },
    script: {
      plan: planOf(...pages.map((task) => ({ ...task, files: ["days.js"] }))),
      implementer: ({ turn, brief }) => {
        if (brief.includes("Mend these")) return [write("days.js", ""), finish()];
        if (turn === 1) return [write("days.js", `function show(day) {\n${branches}}\n`), finish()];
        return [turn > 11 ? openingHours : write("about.html", `<p>${turn}</p>\n`), finish()];
      },
    },
  });
  const goal = await world.run();

  expect(await eventsOf(goal, "checkpoint")).toMatchObject([{ tries: 10, untidy: true }]);
  expect(goal.tasks.slice(-2)).toMatchObject([
    { title: "Tidy the work so far", state: "kept" },
    { title: "Page 11", state: "kept" },
  ]);
  expect(goal.state).toBe("done");
});
