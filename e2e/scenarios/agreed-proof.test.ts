import { expect, test } from "vitest";
import { actions } from "../../lib/domain/actions/action-table";
import { buildReport } from "../../lib/engine/report/report";
import { setRule } from "../../lib/owner/rules/set-rule";
import { getGoal } from "../../lib/store/goals/goals";
import { listPromises } from "../../lib/store/projects/promises";
import { reverseGoal } from "../../lib/worker/jobs/reverse-goal";
import { finish, write } from "../support/mock-model";
import { approve, createWorld, decline, must, pending } from "../support/world";

const page = (body) =>
  `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Kiln</title><style>button{padding:8px}</style><main><h1>Kiln</h1>${body}</main></html>\n`;
const building = (body) => [write("index.html", page(body)), finish()];
const goalFile = (goal, ...criteria) => ({
  goal,
  criteria: criteria.map(([text, ...steps]) => ({ text, check: { steps } })),
  tasks: [{ title: goal, files: ["index.html"], kind: "feature", verifier: "test" }],
});

test("a value that is made up because its host was refused is not proven, and the owner is asked for the host", async () => {
  const fallback = `<p></p><script>fetch("https://weather.example.test/now").then((reply) => reply.json()).catch(() => ({ degrees: 18 }))
    .then(({ degrees }) => { document.querySelector("p").textContent = degrees + " degrees outside" })</script>`;
  const world = await createWorld({
    files: { "index.html": page("") },
    script: { implementer: building(fallback) },
  });

  const asked = await world.runFile(goalFile("Show the weather", ["The temperature shows", 'See "degrees outside"']));
  expect(pending(asked).subject).toEqual({ kind: "host", host: "weather.example.test" });

  const stopped = await decline(asked);
  expect(stopped.workspace.head).toBe(stopped.workspace.base);
  expect(buildReport(stopped).criteria).toMatchObject([
    { label: "Could not check", sentence: expect.stringContaining("It needs weather.example.test") },
  ]);
});

test("a set-up that starts with itself is could not check, with its cause, before any try", async () => {
  const world = await createWorld({ files: { "index.html": page("") } });
  const file = goalFile("Add a waiting list", ["The seventh waits", 'Start with "full"', 'See "Waiting"']);

  const goal = await world.runFile({ ...file, setups: { full: ['Start with "Full"'] } });

  expect([goal.state, goal.attempts]).toEqual(["blocked", []]);
  expect(buildReport(goal).criteria).toMatchObject([
    { label: "Could not check", sentence: expect.stringContaining("The set-up “full” starts with itself.") },
  ]);
});

test("a builder is told once of what it lost, and if that stays no rule adds the work", async () => {
  const story = "<h2>Our story</h2><p>We have thrown pots by the river for thirty years, and fired them in wood.</p>";
  const world = await createWorld({
    files: { "index.html": page(story) },
    script: { implementer: building("<p>Open on Tuesdays</p>") },
  });
  await setRule({ projectId: null, actionId: actions.addWork.id, class: "A" });

  const goal = await world.runFile(goalFile("Show the opening day", ["The day shows", 'See "Open on Tuesdays"']));

  expect(goal.attempts.map(({ state }) => state)).toEqual(["rejected", "kept"]);
  expect(world.turns("implementer")[1].brief).toContain("Our story");
  expect(world.model.latest("visual-qa").brief).toContain("Our story");
  expect(pending(goal).subject.toJudge.alsoChanged).toEqual([expect.stringContaining("Our story")]);
  expect(buildReport(goal)).toMatchObject({
    status: { label: "Look before you add" },
    alsoChanged: [{ page: "/", before: expect.any(String), after: expect.any(String) }],
  });
});

test("a fresh tester follows a control that was renamed, may not weaken the check, and undoing takes its steps back", {
  tags: ["long"],
}, async () => {
  const counter = (name) =>
    `<button>${name}</button><p>0 places taken</p><script>let taken = 0;
    document.querySelector("button").onclick = () => { taken += 1; document.querySelector("p").textContent = taken + " places taken"; };</script>`;
  const world = await createWorld({
    files: { "index.html": page("") },
    script: { implementer: building(counter("Book")) },
  });
  const own = ['Click "Book"', 'See "1 places taken"'];
  const { projectId } = await approve(await world.runFile(goalFile("Count places", ["A click takes a place", ...own])));

  const [weak, sound] = [
    ['Click "Count me in"', 'See "Kiln"'],
    ['Click "Count me in"', own[1]],
  ];
  Object.assign(world.model.script, {
    implementer: building(counter("Count me in")),
    tester: ({ results }) => [finish({ promises: [{ promise: 1, steps: results.length === 0 ? weak : sound }] })],
  });
  const done = await world.runFile(
    goalFile("Give the Book button a friendlier name", ["It invites", 'See "Count me in"']),
  );

  expect(world.model.latest("tester").results).toEqual([expect.stringContaining("still pass when the app is broken")]);
  expect([done.state, done.attempts.length]).toEqual(["done", 1]);
  expect(buildReport(done).promises.each[0].changedLines).toEqual({ old: [own[0]], fresh: [sound[0]] });
  const stepsNow = async () => (await listPromises({ projectId }))[0].check.steps;
  expect(await stepsNow()).toEqual(own);
  await approve(done);
  expect(await stepsNow()).toEqual(sound);
  must(await reverseGoal(done.id, 0));
  expect(await stepsNow()).toEqual(own);
  expect(buildReport(await getGoal(done.id)).promises.each[0].steps).toEqual(sound);
});
