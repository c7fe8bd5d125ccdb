import { randomBytes } from "node:crypto";
import { expect, test } from "vitest";
import { createDraft } from "../../lib/owner/goals/draft/create-draft";
import { getGoal } from "../../lib/store/goals/goals";
import { draftGoal } from "../../lib/worker/jobs/draft-goal";
import { finish } from "../support/mock-model";
import { planOf } from "../support/site";
import { approve, createWorld, must } from "../support/world";

const svg = (bytes) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"><!-- ${randomBytes(bytes / 2).toString("hex")} --></svg>`;
const picture = (bytes) => `<img alt="A board" src="data:image/svg+xml;base64,${btoa(svg(bytes))}">`;
/** All on one line, as tools that make such pages save them. */
const page = (bytesEach) =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,"><title>Club</title><main>${picture(bytesEach)}<h1>Chess club</h1>${picture(bytesEach)}<!-- ${"We play each week. ".repeat(5500)} --></main></html>\n`;
const goalFile = {
  goal: "Show the opening day",
  criteria: [{ text: "The opening day is shown", check: { steps: ["Open /", 'See "Open on Tuesdays"'] } }],
};

test("a page of 4.8 MB is searched, read and edited, and the edit is proven at the first try", {
  tags: ["long"],
}, async () => {
  const before = page(1_765_000);
  const edit = { path: "index.html", find: "</h1>", replace: "</h1><p>Open on Tuesdays</p>" };
  const looks = [
    ["search", { text: "chess club" }],
    ["read_file", { path: "index.html" }],
  ];
  let seen;
  const implementer = ({ results }) => {
    seen = results;
    return results.length === 0 ? looks : [["edit_file", edit], finish()];
  };
  const plan = planOf({ title: "Show the opening day", files: ["index.html"] });
  const world = await createWorld({ files: { "index.html": before }, script: { plan, implementer } });
  const goal = await approve(await world.runFile(goalFile));

  expect(before.length).toBeGreaterThan(4_800_000);
  expect(seen).toEqual([expect.stringMatching(/^index.html:1:\d+: .*<h1>Chess club/), expect.stringContaining("<h1>")]);
  expect(goal).toMatchObject({ state: "accepted", attempts: [{ state: "kept" }] });
  expect(goal.attempts[0].verdicts.filter(({ leftOut }) => leftOut?.length)).toEqual([]);
  expect(world.turns("reviewer")[0].brief).toContain("<h1>Chess club</h1><p>Open on Tuesdays</p>");
  expect(world.read("index.html") === before.replace(edit.find, edit.replace)).toBe(true);
});

test("a page past the limit is refused by name, before any model is asked", async () => {
  const world = await createWorld({
    files: { "index.html": page(4_000_000), "about.html": "<p>Us</p>" },
    script: { draft: [finish({ criteria: ["The opening day is shown"] })] },
  });
  const problem = { cause: "“index.html” is 10.8 MB. We can change and check files of up to 10 MB." };
  expect(await world.runFile(goalFile)).toMatchObject({ state: "blocked", problem });

  const suggest = async (text) => {
    const { goalId } = must(await createDraft(await world.project(), text));
    await draftGoal(goalId, new AbortController().signal);
    return (await getGoal(goalId)).draft.drafting;
  };
  expect(await suggest(goalFile.goal)).toMatchObject({ state: "failed", problem });
  expect(world.model.seen).toEqual([]);
  expect(await suggest("Show the opening day in about.html")).toMatchObject({ state: "finished" });
});
