import { expect, test } from "vitest";
import { finish } from "../../../e2e/support/mock-model";
import { openingHours } from "../../../e2e/support/site";
import { createSiteInMemory } from "../../../e2e/support/site-in-memory";
import { eventsOf, pending } from "../../../e2e/support/world";
import { actions } from "../../domain/actions/action-table";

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
  const world = await createSiteInMemory({ script: { implementer: () => replies.shift() } });

  expect(pending(await world.run()).actionId).toBe(actions.addWork.id);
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
  const world = await createSiteInMemory({ script: { implementer: [openingHours, ...slips] } });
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
  const world = await createSiteInMemory({
    files: { "menu.txt": "Rye bread\n".repeat(2000) },
    script: { implementer },
  });
  const goal = await world.run();

  expect([pending(goal).actionId, goal.attempts.length]).toEqual([actions.addWork.id, 1]);
  const { brief, results } = world.model.latest("implementer");
  expect(brief).toMatch(/Your context was full.*\n- read_file \{"path":"menu.txt"\}/);
  expect(results).toEqual([expect.stringContaining("Cut short")]);
});

test("a brief that does not fit at all stops the goal with that cause", async () => {
  const world = await createSiteInMemory({ script: { tester: { status: 413 } } });
  expect(await world.run()).toMatchObject({
    stopReason: "builder-unavailable",
    problem: { cause: "This step is too long for the model to take in." },
  });
});

test("a model that makes one good call over and over is told once, and its work is then judged", async () => {
  const world = await createSiteInMemory({ script: { implementer: [openingHours] } });
  expect(pending(await world.run()).actionId).toBe(actions.addWork.id);
  expect(world.model.latest("implementer").results).toEqual([
    "Saved hours.html.",
    expect.stringContaining("this same call"),
  ]);
});

test("a model that talks on when a call is required is held to a format, in its later turns too", async () => {
  const [{ 1: page }, { 1: done }] = [openingHours, finish()];
  const written = [
    { name: "write_file", arguments: page },
    { name: "finish", arguments: done },
  ];
  const replies = [
    "First I will think.",
    "Here is my plan.",
    ...[written[0], ...written].map((call) => JSON.stringify(call)),
  ];
  const world = await createSiteInMemory({ script: { implementer: () => replies.shift() } });

  expect(pending(await world.run()).actionId).toBe(actions.addWork.id);
  const asked = world.model.seen.filter(({ job }) => job === "implementer");
  expect(asked.map(({ toolChoice, format }) => format?.type ?? toolChoice)).toEqual([
    "auto",
    "required",
    "json_schema",
    "json_schema",
    "json_schema",
  ]);
  const { anyOf } = asked[2].format.json_schema.schema;
  expect(anyOf.map(({ properties }) => properties.name.const)).toEqual(asked[2].tools);
  expect(JSON.stringify(anyOf)).not.toContain("maxLength");
  expect(JSON.stringify(asked[4].format)).not.toContain("write_file");
  expect(world.turns("reviewer")[0].format.type).toBe("json_schema");
});

test("with no plan from the architect, the goal is built as one task", async () => {
  const world = await createSiteInMemory({ script: { plan: "I would add a page." } });
  const goal = await world.run();
  expect([goal.state, goal.tasks.map(({ title }) => title)]).toEqual(["done", ["Show the opening hours"]]);
  expect(await eventsOf(goal, "unplanned")).toHaveLength(1);
});

test("a circle of two calls is ended as a repeat of one is", async () => {
  const circle = [
    ["list_files", {}],
    ["read_file", { path: "home.html" }],
  ];
  const world = await createSiteInMemory({ script: { plan: ({ results }) => [circle[results.length % 2]] } });
  await world.run();
  const asked = world.model.seen.filter(({ job }) => job === "plan");
  expect(asked.at(-1).results.map((text) => text.includes("same call"))).toEqual([false, false, false, true, true]);
});
