import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { actions } from "../../lib/domain/actions/action-table";
import { setProjectLimits } from "../../lib/owner/projects/change-project-settings";
import { setAtOnce } from "../../lib/owner/settings/set-at-once";
import { finish, write } from "../support/mock-model";
import { createSite, openingHours, planOf, shellCheck } from "../support/site";
import { approve, eventsOf, must, pending, settle } from "../support/world";

const pages = ["hours", "menu", "map"];
const taskFor = (page) => ({ title: page, files: [`${page}.html`], dependsOn: [] });
const pageIn = (brief) => /^Task \d of \d: (\w+)/m.exec(brief)[1];
const ownPage = (page) => write(`${page}.html`, `<p>The ${page}</p>\n`);

/**
 * No builder ends until `company` of them have been at work together. The first ones then stay for `lingerMs`, so that one too
 * many would be seen. `most()` is how many were ever at work together.
 */
function crew(company, work = (page) => [ownPage(page)], lingerMs = 0) {
  let [atWork, most, ended] = [0, 0, 0];
  const implementer = async ({ brief }) => {
    most = Math.max(most, ++atWork);
    while (most < company) await sleep(50);
    if (ended === 0) await sleep(lingerMs);
    ended++;
    atWork--;
    return [...work(pageIn(brief), brief), finish()];
  };
  return { implementer, most: () => most };
}

test("independent tasks are built at the same time, and each is judged on top of the ones before", async () => {
  const { implementer, most } = crew(3);
  const world = await createSite({
    script: { tester: shellCheck("test -f map.html"), plan: planOf(...pages.map(taskFor)), implementer },
  });
  const goal = await approve(await world.run());

  expect(most()).toBe(3);
  expect(world.turns("implementer")).toHaveLength(3);
  expect(goal.attempts.map(({ tree }) => world.git("ls-tree", "--name-only", tree).match(/hours|menu|map/g))).toEqual([
    ["hours"],
    ["hours", "menu"],
    ["hours", "map", "menu"],
  ]);
  expect(world.git("worktree", "list").split("\n")).toHaveLength(1);
});

test("a task waits for one that it depends on, or shares a file with, and for the project's limit", {
  tags: ["long"],
}, async () => {
  const { implementer, most } = crew(2, (page) => [ownPage(page)], 3000);
  const plan = planOf(
    taskFor("hours"),
    { ...taskFor("shop"), dependsOn: [1] },
    { title: "team", files: ["team.html", "hours.html"], dependsOn: [] },
    taskFor("menu"),
    taskFor("map"),
  );
  const world = await createSite({ script: { tester: shellCheck("test -f map.html"), plan, implementer } });
  must(await setProjectLimits(await world.project(), {}, 2));
  await world.run();

  expect(most()).toBe(2);
  const [first, second] = world.turns("implementer").map(({ brief }) => pageIn(brief));
  expect([first, second].sort()).toEqual(["hours", "menu"]);
});

test("work that clashes once it is combined is built again in its turn", async () => {
  const { implementer } = crew(2, (page, brief) => [
    ownPage(page),
    ...(page === "hours" || brief.includes("at the same time")
      ? [write("about.html", `<p>See the ${page}</p>\n`)]
      : []),
  ]);
  const world = await createSite({
    script: { tester: shellCheck("test -f menu.html"), plan: planOf(taskFor("hours"), taskFor("menu")), implementer },
  });
  const goal = await approve(await world.run());

  expect(await eventsOf(goal, "clashed")).toEqual([{ type: "clashed", task: 2 }]);
  expect([world.read("about.html"), world.has("menu.html")]).toEqual(["<p>See the hours</p>\n", true]);
});

test.each([1, 2])(
  "under a limit of %i, that many goals work at once, and all of them finish",
  { tags: ["long"] },
  async (limit) => {
    const { implementer, most } = crew(limit, () => [openingHours], 3000);
    const world = await createSite({ script: { plan: planOf(taskFor("hours")), implementer } });
    must(await setAtOnce(limit));
    const started = [await world.start(), await (await world.beside("cafe")).start()];
    const goals = await Promise.all(started.map(settle));

    expect(goals.map((goal) => pending(goal).actionId)).toEqual([actions.addWork.id, actions.addWork.id]);
    expect(most()).toBe(limit);
  },
);
