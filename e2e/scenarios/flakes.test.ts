import { expect, test } from "vitest";
import { buildReport } from "../../lib/engine/report/report";
import { changeLimits } from "../../lib/owner/goals/change-limits";
import { listLessons } from "../../lib/store/projects/lessons";
import { addPromises } from "../../lib/store/projects/promises";
import { finish, write } from "../support/mock-model";
import { createSite, openingHours } from "../support/site";
import { verdictOf } from "../support/verdict-of";
import { eventsOf, settle } from "../support/world";

/** A script that counts its runs in each copy, and fails on those for which `when` holds of `$n`. */
const failing = (name, when) =>
  `n=$(($(cat "$HOME/${name}" 2>/dev/null || echo 0) + 1)); echo $n > "$HOME/${name}"; ! [ ${when} ]\n`;
const everyOther = "$((n % 2)) = 0";
const rulesOf = ({ verdicts }, gate) => verdictOf(verdicts, gate).findings.map(({ rule }) => rule.split("#")[0]);

/** Each promise runs the script of its name. */
async function siteWith(promises, { files, ...script }) {
  const scripts = Object.entries(promises).map(([name, text]) => [`${name}.sh`, text]);
  const world = await createSite({ files: { ...Object.fromEntries(scripts), ...files }, script });
  const projectId = await world.project();
  const goalId = await world.start();
  const check = (name) => ({ kind: "command", author: "owner", command: ["sh", `${name}.sh`], files: [] });
  await addPromises(
    Object.keys(promises).map((id) => ({ id, projectId, goalId, text: id, check: check(id), picture: null })),
  );
  return { world, goalId, projectId };
}

test("a flake at the baseline leaves a promise in force, and one that is off is said", async () => {
  const { goalId } = await siteWith(
    { signup: `${failing("signup", "$n = 1").trim()} && grep -q Sign home.html\n`, menu: "false\n" },
    { implementer: ({ turn }) => [openingHours, write("home.html", turn === 1 ? "Gone" : "Sign up"), finish()] },
  );
  const goal = await settle(goalId);

  expect(goal.attempts.map((attempt) => rulesOf(attempt, "proof"))).toEqual([["promise-broken"], []]);
  expect(await eventsOf(goal, "promise-off")).toMatchObject([{ text: "menu", isBroken: true }]);
});

test("a test and a promise that fail by chance are not blamed on the work, and the report says so", async () => {
  const { goalId, projectId } = await siteWith(
    { wobbly: failing("wobbly", everyOther) },
    { files: { "package.json": '{ "scripts": { "test": "sh suite.sh" } }', "suite.sh": failing("suite", "$n = 2") } },
  );
  const goal = await settle(goalId);

  expect([goal.state, goal.attempts.length]).toEqual(["done", 1]);
  expect([rulesOf(goal.attempts[0], "tests"), rulesOf(goal.attempts[0], "proof")]).toEqual([
    ["flaked-once"],
    ["flaky"],
  ]);
  expect(await listLessons(projectId)).toEqual([]);
  expect(JSON.stringify(buildReport(goal))).toContain("We could not check the promise “wobbly”.");
});

test("work that makes a promise fail some of the time is sent back, also when it has luck the next time", async () => {
  const { goalId } = await siteWith(
    { steady: "sh app.sh\n" },
    {
      files: { "app.sh": "true\n" },
      implementer: [openingHours, write("app.sh", failing("app", "$((n % 3)) = 1")), finish()],
    },
  );
  await changeLimits(goalId, { maxRepeats: "2" });
  const goal = await settle(goalId);

  expect(goal).toMatchObject({ state: "stopped", stopReason: "repeat" });
  for (const attempt of goal.attempts) expect(rulesOf(attempt, "proof")).toEqual(["promise-broken", "intermittent"]);
});
