import { expect, test } from "vitest";
import { criterionStatus } from "../../lib/domain/goals/criterion";
import { buildReport } from "../../lib/engine/report/report";
import { addHint } from "../../lib/owner/goals/add-hint";
import { requestChanges } from "../../lib/owner/goals/request-changes";
import { finish, write } from "../support/mock-model";
import { checks, shop, shopSource, testFile, withDiscount } from "../support/shop";
import { approve, createWorld, must, settle } from "../support/world";

test("nothing is proven by a builder that rewrites the check from the shell", async () => {
  const implementer = [
    write("src/shop.js", withDiscount(5)),
    ["run_command", { command: "sed -i s/90/95/ test/check-1.test.js" }],
    finish(),
  ];
  const world = await createWorld({ script: { implementer } });
  const goal = await world.run();

  expect(goal).toMatchObject({ state: "stopped", stopReason: "repeat", proposals: [] });
  expect(goal.attempts.map(({ state }) => state)).toEqual(["rejected", "rejected", "rejected"]);
  expect(goal.criteria.map(criterionStatus)).toEqual(["unproven"]);
  expect(goal.problem?.cause).toBe("We stopped after the same problem came back three times.");
  expect(world.git("rev-parse", goal.workspace.branch)).toBe(world.git("rev-parse", "main"));
});

test("a criterion that the change contradicts can be withdrawn, and its test goes with it", {
  tags: ["long"],
}, async () => {
  const world = await createWorld();
  const { id } = await world.run();
  world.model.script.tester = checks({ 2: "assert.equal(shop.memberPrice(100), 80)" });
  world.model.script.implementer = [write("src/shop.js", withDiscount(20)), finish()];
  must(await requestChanges(id, { text: "A member gets a 100 order for 80", withdraw: [1] }));

  const accepted = await approve(await settle(id));
  expect(buildReport(accepted).criteria).toMatchObject([
    { text: "A member gets a 100 order for 80", status: "proven" },
    { text: "This is taken out: “A member gets a 100 order for 90”", label: "Taken out" },
  ]);
  expect(world.git("ls-files", "test").split("\n")).toEqual(["test/check-2.test.js", "test/total.test.js"]);
});

test("an old failure hides no new one", async () => {
  const world = await createWorld({
    files: { ...shop, "test/old.test.js": testFile("was always broken", "assert.fail()") },
    script: {
      implementer: ({ turn }) => [
        write("src/shop.js", turn === 1 ? withDiscount().replace("sum + price", "sum") : withDiscount()),
        finish(),
      ],
    },
  });
  const goal = await world.run();

  expect(goal.state).toBe("done");
  const { caught, notChecked } = buildReport(goal);
  expect(caught).toMatchObject([
    { attempt: 1, verdicts: [{ id: "tests", headline: expect.stringContaining("adds up prices") }] },
  ]);
  expect(notChecked.join(" ")).toContain("one test that failed before this work");
  const feedback = world.turns("implementer")[1].brief;
  expect(feedback).toContain("This failure is NEW");
  expect(feedback).toContain("adds up prices");
  expect(feedback).not.toContain("was always broken");
});

test("work that passes only in the builder's own copy is sent back by the clean checkout", async () => {
  const world = await createWorld({
    files: { ...shop, ".gitignore": "local/\n" },
    script: {
      implementer: ({ turn }) =>
        turn === 1
          ? [
              write("local/price.js", "export const memberPrice = (price) => price - 10;\n"),
              write("src/shop.js", `${shopSource}export * from "../local/price.js";\n`),
              finish(),
            ]
          : [write("src/shop.js", withDiscount()), finish()],
    },
  });
  const goal = await world.run();
  expect(goal.state).toBe("done");
  expect(goal.tasks.map(({ title }) => title)).toEqual(["Add the discount", "Mend what the last check found"]);
  expect(world.turns("implementer")[1].brief).toContain("failed the final check");
});

test("the iteration cap stops a builder whose failures keep changing, and a hint resumes it with its work", {
  tags: ["long"],
}, async () => {
  const world = await createWorld({
    script: {
      implementer: ({ turn, brief }) =>
        brief.includes("take ten off")
          ? [write("src/shop.js", withDiscount()), finish()]
          : [
              write("NOTES.md", "so far\n"),
              write("src/shop.js", turn % 2 ? withDiscount(1) : "export const total = 1;\n"),
              finish(),
            ],
    },
  });
  const stopped = await world.run({ action: "one-task", limits: { maxIterations: "4", maxRepeats: "2" } });
  expect(stopped).toMatchObject({ state: "stopped", stopReason: "iterations" });
  expect(stopped.attempts).toHaveLength(4);
  expect(world.turns("plan")).toEqual([]);

  must(await addHint(stopped.id, "Just take ten off"));
  const done = await settle(stopped.id);
  expect(done.state).toBe("done");
  expect(world.git("show", `${done.workspace.branch}:NOTES.md`)).toBe("so far");
});
