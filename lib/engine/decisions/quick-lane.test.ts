import { expect, test } from "vitest";
import { finish } from "../../../e2e/support/mock-model";
import { home, openingHours, planOf, shellCheck } from "../../../e2e/support/site";
import { createSiteInMemory } from "../../../e2e/support/site-in-memory";
import { approve, decline, pending } from "../../../e2e/support/world";
import { actions } from "../../domain/actions/action-table";
import { connectedBuilder, setConnectedBuilder } from "../../store/settings";

const joinNow = { text: "change 'Sign up' to 'Join now'", criteria: ["The link says Join now"] };

test("change 'Sign up' to 'Join now' finishes with no architect and no implementer", async () => {
  const world = await createSiteInMemory({ script: { tester: shellCheck("grep -q 'Join now' home.html") } });
  const goal = await world.run(joinNow);

  expect(goal).toMatchObject({
    state: "done",
    tasks: [{ tier: "trivial", triage: 'KEEP{verifier: "diff"}', lane: "quick" }],
  });
  expect(world.model.seen.map(({ job }) => job)).toEqual(["tester"]);
  await approve(goal);
  expect(world.read("home.html")).toBe(home.replace("Sign up", "Join now"));
});

test("a replacement that does not prove the goal is handed over at once", async () => {
  const world = await createSiteInMemory();
  const goal = await world.run(joinNow);
  expect(goal.state).toBe("done");
  expect(goal.attempts.map(({ lane, state }) => [lane, state])).toEqual([
    ["quick", "rejected"],
    ["full-loop", "kept"],
  ]);
});

test("the cheaper model gets three tries, and then the main one takes over, before any cap stops the goal", async () => {
  const world = await createSiteInMemory({
    script: {
      plan: planOf({ title: "Add the page", files: ["hours.html"], kind: "boilerplate", verifier: "test" }),
      implementer: ({ turn }) => (turn > 3 ? [openingHours, finish()] : [finish()]),
    },
  });
  await setConnectedBuilder({ ...(await connectedBuilder()), quickModel: "cheap" });
  const goal = await world.run();

  expect(world.turns("implementer").map(({ model }) => model)).toEqual(["cheap", "cheap", "cheap", "scripted"]);
  expect(goal).toMatchObject({ state: "done", tasks: [{ lane: "full-loop", tier: "low" }] });
});

test("an unclear task goes to the owner, whose words reach the builder", async () => {
  const world = await createSiteInMemory({
    script: { plan: planOf({ title: "Sort it out", files: ["hours.html"], kind: "unclear", verifier: "test" }) },
  });
  const waiting = await world.run();
  expect([waiting.tasks[0].triage, pending(waiting).subject.kind]).toEqual([
    expect.stringContaining("AMBIGUOUS_SPEC"),
    "unclear-task",
  ]);

  expect((await decline(waiting, "List each day")).state).toBe("done");
  expect(world.turns("implementer")[0].brief).toContain("The owner says: List each day");
});

test("a design task goes to the architect, and the approach to the owner", async () => {
  const world = await createSiteInMemory({
    script: {
      plan: planOf({ title: "Decide where hours live", files: ["hours.html"], kind: "design", verifier: "test" }),
      approach: [finish({ summary: "Give them a page of their own." })],
    },
  });
  const waiting = await approve(await world.run());
  expect(pending(waiting)).toMatchObject({
    actionId: actions.editTask.id,
    subject: { kind: "approach", approach: "Give them a page of their own." },
  });

  expect((await approve(waiting)).state).toBe("done");
  expect(world.turns("approach")).toHaveLength(1);
  expect(world.turns("implementer")[0].brief).toContain("Give them a page of their own.");
});
