import { expect, test } from "vitest";
import { actions } from "../../lib/domain/actions/action-table";
import { resumeGoal } from "../../lib/owner/goals/resume-goal";
import { finish, write } from "../support/mock-model";
import { startMockRegistry } from "../support/mock-registry";
import { manifest, shopSource } from "../support/shop";
import { verdictOf } from "../support/verdict-of";
import { approve, createWorld, must, pending, settle } from "../support/world";

const needing = (name) =>
  write("package.json", JSON.stringify({ ...JSON.parse(manifest()), dependencies: { [name]: "1.0.0" } }));
const using = (name) =>
  write("src/shop.js", `import "${name}";\n${shopSource}export const memberPrice = (price) => price - 10;\n`);

test("a package in an edited list is vetted before any install: invented, then out of reach, then in doubt", async () => {
  const registry = await startMockRegistry({ npm: { "member-maths": { "1.0.0": { daysOld: 2 } } } });
  const downloads = () => registry.requests.filter((request) => request.endsWith(".tgz"));
  const implementer = ({ turn }) => {
    registry.options.state = turn === 1 ? "up" : "down";
    const name = turn === 1 ? "discount-engine-pro" : "member-maths";
    return [needing(name), using(name), finish()];
  };
  const world = await createWorld({ script: { implementer } });
  let goal = await world.run();

  expect(goal.attempts[0].verdicts).toMatchObject([
    { id: "packages", status: "fail", headline: expect.stringContaining("discount-engine-pro") },
  ]);
  expect(goal).toMatchObject({ state: "blocked", problem: { next: expect.stringContaining("online") } });

  registry.options.state = "up";
  must(await resumeGoal(goal.id));
  goal = await settle(goal.id);
  expect(pending(goal)).toMatchObject({
    actionId: actions.addPackage.id,
    subject: { kind: "package", name: "member-maths" },
  });
  expect(downloads()).toEqual([]);

  goal = await approve(goal);
  expect([goal.state, pending(goal).actionId]).toEqual(["done", actions.addWork.id]);
  expect(downloads()).not.toEqual([]);
  expect(world.turns("implementer")).toHaveLength(2);
});

test("a sound package comes by add_package, and nobody is asked", { tags: ["long"] }, async () => {
  await startMockRegistry({ npm: { "member-maths": { "1.0.0": {} } } });
  const implementer = [["add_package", { name: "member-maths" }], using("member-maths"), finish()];
  const goal = await (await createWorld({ script: { implementer } })).run();
  expect([goal.state, goal.proposals.map(({ actionId }) => actionId)]).toEqual(["done", [actions.addWork.id]]);
  expect(verdictOf(goal.finalCheck.verdicts, "packages").status).toBe("pass");
});
