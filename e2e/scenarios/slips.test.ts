import { expect, test } from "vitest";
import { finish } from "../support/mock-model";
import { createSite, openingHours } from "../support/site";
import { eventsOf, pending } from "../support/world";

const asText = (...calls) => `<tool_call>${JSON.stringify(calls.map(([name, input]) => ({ name, arguments: input })))}`;
const edit = (find) => ["edit_file", { path: "home.html", find, replace: "Bakers" }];

test("a model's slips each get a short correction, and the goal is still proven", async () => {
  const slips = [
    ["write_file", `{"path": "hours.html", "content": "${"Open ".repeat(2000)}`],
    ["create_file", { path: "hours.html" }],
    ["write_file", { file: "hours.html" }],
    edit("Butchery"),
  ];
  const replies = [slips, "I have made the page.", asText(openingHours, finish())];
  const world = await createSite({ script: { implementer: () => replies.shift() } });

  expect(pending(await world.run()).actionId).toBe(12);
  const { results, toolChoice } = world.model.latest("implementer");
  expect([world.turns("implementer")[0].toolChoice, toolChoice]).toEqual(["auto", "required"]);
  expect(results).toEqual([
    expect.stringContaining("not valid JSON"),
    expect.stringContaining("there is no tool create_file"),
    expect.stringContaining("wrong arguments for write_file. path:"),
    expect.stringContaining("not in home.html"),
  ]);
  expect(Math.max(...results.map(({ length }) => length))).toBeLessThan(200);
});

test("corrections count against the try's budget", async () => {
  const slips = Array.from({ length: 11 }, (_, index) => edit(`Guess ${index}`));
  const world = await createSite({ script: { implementer: [openingHours, ...slips] } });
  const goal = await world.run();

  expect(await eventsOf(goal, "budget-spent")).toMatchObject([{ budget: "corrections" }]);
  expect(world.model.seen.filter(({ job }) => job === "implementer")).toHaveLength(1);
});

test("a full context starts the turn's messages afresh, and long answers then come shorter", async () => {
  const read = [["read_file", { path: "menu.txt" }]];
  const implementer = ({ results: [menu] }) => {
    if (!menu) return read;
    return menu.length > 6000 ? { status: 400, message: "Too long" } : [openingHours, finish()];
  };
  const world = await createSite({ files: { "menu.txt": "Rye bread\n".repeat(2000) }, script: { implementer } });
  const goal = await world.run();

  expect([pending(goal).actionId, goal.attempts.length]).toEqual([12, 1]);
  const { brief, results } = world.model.latest("implementer");
  expect(brief).toMatch(/Your context was full.*\n- read_file \{"path":"menu.txt"\}/);
  expect(results).toEqual([expect.stringContaining("Cut short")]);
});

test("a brief that does not fit at all stops the goal with that cause", async () => {
  const world = await createSite({ script: { tester: { status: 413 } } });
  expect(await world.run()).toMatchObject({
    stopReason: "builder-unavailable",
    problem: { cause: "This step is too long for the model to take in." },
  });
});

test("a model that makes one good call over and over is told once, and its work is then judged", async () => {
  const world = await createSite({ script: { implementer: [openingHours] } });
  expect(pending(await world.run()).actionId).toBe(12);
  expect(world.model.latest("implementer").results).toEqual([
    "Saved hours.html.",
    expect.stringContaining("this same call"),
  ]);
});
