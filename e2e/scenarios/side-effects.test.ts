import { expect, test } from "vitest";
import { kindOf } from "../../lib/domain/gates/verdict";
import { finish } from "../support/mock-model";
import { planOf } from "../support/site";
import { approve, createWorld } from "../support/world";

const page = (body) =>
  `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Club</title><main><h1>Chess club</h1>${body}</main></html>`;
const goalFile = {
  goal: "The opening day is shown",
  criteria: [{ text: "The opening day is shown", check: { steps: ["Open /", 'See "Open on Tuesdays"'] } }],
};
const write = (path, content) => ["write_file", { path, content }];
const comparedIn = ({ verdicts }) => verdicts.find(({ id }) => id === "side-effects");

test("code that a note replaced goes back, and a changed fee is shown, from one comparison for the try and the final check", {
  tags: ["long"],
}, async () => {
  const script = (day, fee) =>
    `day.textContent = "${day}";\nfees.addEventListener("click", () => {\n  cost.textContent = "A year costs ${fee} pounds";\n});\n`;
  const body = '<p id="day"></p><button id="fees" style="min-height:44px">Show the fees</button><p id="cost"></p>';
  const tries = [
    'day.textContent = "Open on Tuesdays";\n// ... rest of the code stays the same ...\n',
    script("Open on Tuesdays", 63),
  ];
  const world = await createWorld({
    files: { "index.html": page(`${body}<script src="app.js"></script>`), "app.js": script("Welcome", 36) },
    script: {
      plan: planOf({ title: "Show the opening day", files: ["app.js"] }),
      implementer: ({ results }) => (results.length === 0 ? [write("app.js", tries.shift())] : [finish()]),
    },
  });
  const goal = await world.runFile(goalFile);

  const [first, second] = goal.attempts.map(comparedIn);
  expect(first.findings.map(kindOf)).toEqual(["elided-code", "dead-control"]);
  expect(second).toMatchObject({
    status: "warn",
    findings: [
      {
        headline: expect.stringContaining("“A year costs 63 pounds”"),
        picture: expect.any(String),
        standing: "for-owner",
      },
    ],
  });
  expect(comparedIn(goal.finalCheck)).toEqual(second);
});

test("a new table is tried on the test database, and the owner is told that the live one lacks it", {
  tags: ["long"],
}, async () => {
  const table = (name) =>
    `create table public.${name} (id uuid primary key);\nalter table public.${name} enable row level security;\n`;
  const edits = [
    write("index.html", page("<p>Open on Tuesdays</p>")),
    write("supabase/migrations/002_days.sql", table("days")),
  ];
  const world = await createWorld({
    files: {
      "index.html": page(""),
      "supabase/config.toml": 'project_id = "club"\n',
      "supabase/migrations/001_members.sql": table("members"),
    },
    script: {
      plan: planOf({ title: "Show the opening day", files: edits.map(([, { path }]) => path) }),
      implementer: [...edits, finish()],
    },
  });
  let goal = await world.runFile(goalFile);
  while (goal.state === "waiting_user" && !goal.finalCheck) goal = await approve(goal);

  expect(comparedIn(goal.finalCheck).findings.map(({ headline }) => headline)).toEqual([
    "This work changes your database. It adds the table “days”. We tried this on a test database, which holds only sample data. Your live database does not have this change yet.",
  ]);
});
