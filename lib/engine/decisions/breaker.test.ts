import { expect, test, vi } from "vitest";
import { finish, run, write } from "../../../e2e/support/mock-model";
import { openingHours, planOf, shellCheck } from "../../../e2e/support/site";
import { createSiteInMemory } from "../../../e2e/support/site-in-memory";
import { approve, eventsOf, must, pending, settle } from "../../../e2e/support/world";
import { actions } from "../../domain/actions/action-table";
import { unpricedIn } from "../../domain/builders/usage";
import { addHint } from "../../owner/goals/add-hint";
import { changeLimits } from "../../owner/goals/change-limits";
import { givePrice } from "../../owner/goals/give-price";
import { resumeGoal } from "../../owner/goals/resume-goal";
import { pauseGoal } from "../../owner/goals/stop-goal";
import { gaugesOf } from "../../owner/goals/views/meter";
import {
  canKeepWhatIsProven,
  canTryAnotherApproach,
  keepWhatIsProven,
  tryAnotherApproach,
} from "../../owner/goals/ways-on";
import { getGoal } from "../../store/goals/goals";
import { recordWorkingTime } from "../../store/goals/usage";
import { listLessons } from "../../store/projects/lessons";
import { stopReport } from "../../wording/goals/stop-report";

const busywork = ({ turn }) => [write("about.html", `<p>Draft ${turn}</p>\n`), finish()];
const readsOn = ({ results }) => (results.length < 40 ? [["search", { text: `Word ${results.length}` }]] : [finish()]);

test("files that change every round while one check fails meet the breaker, and a hint carries on from them", async () => {
  const world = await createSiteInMemory({ script: { implementer: busywork } });
  await world.priceModel();
  const stopped = await world.run();

  expect(stopped).toMatchObject({ state: "stopped", stopReason: "repeat" });
  expect(stopped.problem.cause).toBe("We stopped after the same problem came back three times.");
  // Five calls of 1,000 tokens read and 100 written: the tester's, the plan and three tries.
  expect(stopReport(stopped)).toEqual({
    achieved: "No step has passed its checks yet. The last try is still in the builder’s copy.",
    cost: expect.stringMatching(/^You spent \$0\.02\. It took three tries and /),
  });
  expect([canTryAnotherApproach(stopped), canKeepWhatIsProven(stopped)]).toEqual([true, false]);
  expect(world.read("about.html")).toBe("");

  world.model.script.implementer = ({ results }) =>
    results.length ? [openingHours, finish()] : [run("cat about.html")];
  must(await addHint(stopped.id, "The page must be named hours.html"));
  const proven = await settle(stopped.id);

  expect(world.model.latest("implementer").brief).toContain("The page must be named hours.html");
  expect(world.model.latest("implementer").results[0]).toContain("Draft 3");
  expect((await approve(proven)).state).toBe("accepted");
  expect(world.read("about.html")).toBe("<p>Draft 3</p>\n");
});

test("another approach starts from the last good commit, in a way that the architect chooses", async () => {
  const world = await createSiteInMemory({
    script: { implementer: busywork, approach: [finish({ summary: "Make a page of its own." })] },
  });
  const stopped = await world.run();
  world.model.script.implementer = [openingHours, finish()];
  must(await tryAnotherApproach(stopped.id));
  await approve(await settle(stopped.id));

  expect(world.model.latest("implementer").brief).toContain("Make a page of its own.");
  expect([world.read("about.html"), world.has("hours.html")]).toEqual(["", true]);
});

test("keeping what is proven adds the finished step, and none of the failed one", async () => {
  const checks = [shellCheck("test -f hours.html", 1), shellCheck("test -f menu.html", 2)];
  const world = await createSiteInMemory({
    script: {
      tester: [checks[0][0], checks[1][0], finish({ checks: checks.flatMap(([, [, answer]]) => answer.checks) })],
      plan: planOf({ title: "Hours", criteria: [1] }, { title: "Menu", criteria: [2] }),
      implementer: (turn) => (turn.turn === 1 ? [openingHours, finish()] : busywork(turn)),
    },
  });
  const stopped = await world.run({ criteria: ["There is a page of opening hours", "There is a menu"] });
  expect(stopReport(stopped).achieved).toContain("Proven so far: 1 of 2 on your list.");

  must(await keepWhatIsProven(stopped.id));
  const accepted = await approve(await settle(stopped.id));
  expect(accepted.criteria.map(({ givenUp }) => Boolean(givenUp))).toEqual([false, true]);
  expect([world.read("about.html"), world.has("hours.html")]).toEqual(["", true]);
});

test("a builder with no price meets the money limit at the cautious one, and the token limit once it is free", async () => {
  const world = await createSiteInMemory({ script: { implementer: readsOn } });
  world.model.reportTokens((job) => (job === "implementer" ? [100_000, 0] : [1000, 100]));
  const goal = await world.run({ limits: { maxTokens: "1 million" } });

  expect(goal).toMatchObject({ state: "stopped", stopReason: "spend", usage: { cost: null, inputTokens: 502_000 } });
  expect(goal.problem.cause).toBe("We stopped so as not to go past your limit of $10.");
  expect(gaugesOf(goal)[0]).toMatchObject({
    name: "Spent",
    used: expect.stringMatching(/^About \$7\.5[45]$/),
    note: "This is an estimate.",
  });
  expect(stopReport(goal).cost).toContain("$15 for a million tokens read, and $75 for a million written");

  must(await givePrice(unpricedIn(goal.usage)[0], { input: "0", output: "0" }, goal.id));
  const free = await settle(goal.id);
  expect(free).toMatchObject({ stopReason: "spend", usage: { cost: 0, inputTokens: 802_000 } });
  expect(free.problem.cause).toBe("We stopped so as not to go past your limit of 1 million tokens.");
});

test("the money limit holds within a try, and only a higher one carries on", async () => {
  const world = await createSiteInMemory({ script: { implementer: readsOn } });
  await world.priceModel();
  world.model.reportTokens((job) => (job === "implementer" ? [100_000, 0] : [1, 0]));
  const goal = await world.run({ limits: { maxDollars: "$2" } });

  expect(goal.problem.cause).toBe("We stopped so as not to go past your limit of $2.");
  expect(goal.usage.cost).toBeCloseTo(1.5);
  expect(await resumeGoal(goal.id)).toMatchObject({ ok: false, problem: { next: "Raise that limit to carry on." } });
  expect((await changeLimits(goal.id, { maxDollars: "2.05" })).problem).toEqual({
    cause: "A limit of $2.05 leaves too little to go on. We saved nothing, so your limit on money is still $2.",
    next: "Choose at least $2.11. To finish, the work may need more.",
  });

  world.model.script.implementer = [openingHours, finish()];
  must(await changeLimits(goal.id, { maxDollars: "5 dollars" }));
  expect(pending(await settle(goal.id)).actionId).toBe(actions.addWork.id);
});

test("the time limit is checked before each call", async () => {
  const world = await createSiteInMemory();
  const goalId = await world.start({ limits: { maxMinutes: "half an hour" } });
  world.model.script.implementer = async (turn) => {
    await recordWorkingTime(goalId, 16 * 60_000, { quiet: true });
    return readsOn(turn);
  };
  const goal = await settle(goalId);

  expect(goal.problem.cause).toBe("We stopped after 32 minutes of work. Your limit is 30 minutes.");
  expect(world.model.seen.filter(({ job }) => job === "implementer")).toHaveLength(2);
});

test("the time limit ends a model call and a check that hang, and no try is blamed for it", async () => {
  const world = await createSiteInMemory({ script: { tester: shellCheck("test -f hours.html && sleep 600") } });
  const goalId = await world.start({ limits: { maxMinutes: "1 minute" } });
  const leave = async (ms) => {
    const { design, workedMs } = await getGoal(goalId);
    await recordWorkingTime(goalId, design.maxMinutes * 60_000 - workedMs - ms, { quiet: true });
  };
  world.model.script.implementer = () => leave(0).then(() => new Promise(() => {}));
  const inCall = await settle(goalId);
  expect(inCall).toMatchObject({ stopReason: "time", attempts: [], usage: { calls: 3, unsettled: 1 } });
  expect(inCall.problem.cause).toBe("We stopped after 1 minute of work, which is your limit.");

  world.model.script.implementer = [openingHours, finish()];
  must(await changeLimits(goalId, { maxMinutes: "two minutes" }));
  const judging = vi.waitUntil(async () => (await getGoal(goalId)).step === "judge", { timeout: 60_000 });
  const [inCheck] = await Promise.all([settle(goalId), judging.then(() => leave(1000))]);
  expect(inCheck).toMatchObject({ stopReason: "time", step: "judge", attempts: [{ state: "built", verdicts: [] }] });
  expect(inCheck.problem.cause).toBe("We stopped after 2 minutes of work, which is your limit.");
  expect(await listLessons(inCheck.projectId)).toEqual([]);
});

test("a pause lets the try under way finish, so it is not paid for twice", async () => {
  const world = await createSiteInMemory();
  const goalId = await world.start();
  world.model.script.implementer = async () => {
    must(await pauseGoal(goalId));
    return [openingHours, finish()];
  };
  expect(await settle(goalId)).toMatchObject({ state: "stopped", stopReason: "owner", attempts: [{ state: "built" }] });

  must(await resumeGoal(goalId));
  expect(pending(await settle(goalId)).actionId).toBe(actions.addWork.id);
  expect(world.turns("implementer")).toHaveLength(1);
});

const many = (amount, call) => Array.from({ length: amount }, (_, index) => call(index + 1));

test.each([
  ["commands", many(12, (n) => run(`echo ${n} > about.html`)), (world) => world.read("about.html").trim(), "10"],
  [
    "files",
    many(8, (n) => write(`page-${n}.html`, "<p>Page</p>\n")),
    (world) => [...world.filesOn().keys()].filter((file) => file.startsWith("page-")).length,
    5,
  ],
])("a try ends when its %s are spent, and the gates judge what is there", async (budget, calls, measure, expected) => {
  const world = await createSiteInMemory({ script: { implementer: [openingHours, ...calls] } });
  let goal = await world.run();
  while (goal.state !== "accepted") goal = await approve(goal);

  expect(await eventsOf(goal, "budget-spent")).toMatchObject([{ budget }]);
  expect(measure(world)).toBe(expected);
});

test("a try makes three calls to the outside, and no more", async () => {
  const reachOut = (n) => run(`echo ${n} > about.html; false && curl https://menu.example.com/${n}`);
  const world = await createSiteInMemory({ script: { implementer: [openingHours, ...many(5, reachOut)] } });
  const asked = await world.run();
  expect(pending(asked).subject).toEqual({ kind: "host", host: "menu.example.com" });
  const goal = await approve(await approve(asked));

  expect(await eventsOf(goal, "budget-spent")).toMatchObject([{ budget: "outside" }]);
  expect(world.read("about.html")).toBe("3\n");
});
