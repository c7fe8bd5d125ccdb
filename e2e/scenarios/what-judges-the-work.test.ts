import { expect, test } from "vitest";
import { actions } from "../../lib/domain/actions/action-table";
import { criterionStatus } from "../../lib/domain/goals/criterion";
import { proposalWording } from "../../lib/wording/proposals/proposal-wording";
import { finish, write } from "../support/mock-model";
import { checks, discount, discountCheck, manifest, shop, shopSource, testFile, withDiscount } from "../support/shop";
import { createSite, shellCheck } from "../support/site";
import { verdictOf } from "../support/verdict-of";
import { approve, createWorld, pending } from "../support/world";

const oneTry = { action: "plan", limits: { maxIterations: "1", maxRepeats: "3" } };
const statusOf = ({ verdicts }, gate) => verdictOf(verdicts, gate).status;

test("the project's commands stay frozen when the builder edits package.json", async () => {
  const scripts = { lint: "npm run -s lint:todo", "lint:todo": "! grep -q TODO app.js" };
  const loosened = { ...scripts, "lint:todo": "true", prelint: "sed -i /TODO/d app.js" };
  const world = await createSite({
    files: { "package.json": manifest({ ...scripts, test: undefined }) },
    script: {
      implementer: [
        write("hours.html", ""),
        write("app.js", "// TODO\n"),
        write("package.json", manifest(loosened)),
        finish(),
      ],
    },
  });
  expect(statusOf((await world.run(oneTry)).attempts[0], "lint")).toBe("fail");
});

test("a change to such a script goes to the owner, and is then checked as it will land", {
  tags: ["long"],
}, async () => {
  const world = await createSite({
    files: { "package.json": manifest({ test: undefined, build: "node --version" }) },
    script: {
      implementer: [
        write("hours.html", ""),
        write("package.json", manifest({ test: undefined, build: "node missing.js" })),
        finish(),
      ],
    },
  });
  const waiting = await world.run(oneTry);
  expect(pending(waiting)).toMatchObject({
    actionId: actions.changeTest.id,
    subject: { reserved: [{ path: "package.json" }] },
  });

  const goal = await approve(waiting);
  expect([goal.state, statusOf(goal.finalCheck, "build")]).toEqual(["stopped", "fail"]);
});

test("a goal about how the app starts can change that script", { tags: ["long"] }, async () => {
  const starting = (start) => manifest({ test: undefined, start });
  const world = await createSite({
    files: { "package.json": starting("false") },
    script: {
      tester: [
        write("checks/1.sh", ""),
        finish({ checks: [{ criterion: 1, file: "checks/1.sh", command: "npm start" }] }),
      ],
      implementer: [write("package.json", starting("true")), finish()],
    },
  });
  expect(pending(await world.run()).actionId).toBe(actions.addWork.id);
});

test("one line added to a check that a script runs proves nothing", { tags: ["long"] }, async () => {
  const check = "test -f hours.html\n";
  const world = await createSite({
    files: { "package.json": manifest({ test: undefined, accept: "sh checks/hours.sh" }), "checks/hours.sh": check },
    script: { implementer: [write("checks/hours.sh", `exit 0\n${check}`), finish()] },
  });
  const goal = await world.runFile({
    goal: "Show the hours",
    criteria: [{ text: "There is a page", check: { command: ["npm", "run", "accept"] } }],
  });
  expect([goal.stopReason, ...goal.criteria.map(criterionStatus)]).toEqual(["repeat", "unproven"]);
});

test("a check is not red just because another criterion's is", { tags: ["long"] }, async () => {
  const wholeSuite = finish({
    checks: [1, 2].map((criterion) => ({ criterion, file: `test/check-${criterion}.test.js`, command: "node --test" })),
  });
  const world = await createWorld({
    script: { tester: checks({ 1: discountCheck, 2: "assert.ok(true)" }).with(-1, wholeSuite) },
  });
  const goal = await world.run({ criteria: [discount.criterion, "Something that was never built"] });
  expect(goal.criteria.map(criterionStatus)).toEqual(["proven", "already-true"]);
});

test("a tester's command may only run the check, and may name the copy's full path", async () => {
  const [file] = shellCheck("test -f hours.html");
  const naming = (command) => finish({ checks: [{ criterion: "1", file: "checks/1.sh", command }] });
  const tester = ({ results }) =>
    results.length === 0
      ? [["run_command", { command: "pwd" }], file, naming("rm -rf data; sh checks/1.sh")]
      : [naming(`cd ${results[0].split("\n").at(-1)} && sh checks/1.sh`)];
  const world = await createSite({ script: { tester } });
  const goal = await world.run();

  expect(world.model.seen[1].results.at(-1)).toContain("must only run the check");
  expect([goal.state, goal.criteria[0].check.command.at(-1)]).toEqual(["done", "cd . && sh checks/1.sh"]);
});

test("removing a test is rejected, unless the builder says so openly, and then the owner decides", async () => {
  const removal = [write("src/shop.js", shopSource), ["delete_file", { path: "test/member.test.js" }]];
  const world = await createWorld({
    files: {
      ...shop,
      "src/shop.js": withDiscount(),
      "test/member.test.js": testFile("members get ten off", discountCheck),
    },
    script: {
      tester: checks({ 1: "assert.equal(shop.memberPrice, undefined)" }),
      implementer: ({ turn }) => (turn === 1 ? [...removal, finish()] : [finish({ retires_tests: true })]),
    },
  });
  const waiting = await world.run({ text: "Treat everyone alike", criteria: ["Members have no perk"] });

  expect(waiting.attempts.map((attempt) => statusOf(attempt, "test-integrity"))).toEqual(["fail", "warn"]);
  expect(pending(waiting).actionId).toBe(actions.changeTest.id);
  expect(proposalWording(pending(waiting)).effect).toContain(
    "It takes away one test that your app had: “members get ten off”.",
  );

  // The app moves on too, so the test is in the new baseline as well.
  const done = await approve(waiting);
  world.commit({ "README.md": "Moved on\n" });
  expect([(await approve(done)).state, world.has("test/member.test.js")]).toEqual(["accepted", false]);
});
