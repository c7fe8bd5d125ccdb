import { expect, test } from "vitest";
import { finish, write } from "../support/mock-model";
import { checks, shop, testFile } from "../support/shop";
import { createSite, home, planOf, shellCheck } from "../support/site";
import { approve, createWorld } from "../support/world";

const joinNow = { text: "change 'Sign up' to 'Join now'", criteria: ["The link says Join now"] };

test("an exact replacement finds its file through git, and is made with no implementer", async () => {
  const world = await createSite({ script: { tester: shellCheck("grep -q 'Join now' home.html") } });
  await approve(await world.run(joinNow));
  expect([world.model.seen.map(({ job }) => job), world.read("home.html")]).toEqual([
    ["tester"],
    home.replace("Sign up", "Join now"),
  ]);
});

test("a Trivial task runs only its verifier, and the final check still catches what it broke", async () => {
  const label = 'export const label = "Sign up";\nexport const width = label.length;\n';
  const world = await createWorld({
    files: {
      "package.json": shop["package.json"],
      "src/shop.js": label,
      "test/fit.test.js": testFile("the label fits", "assert.ok(shop.width < 8)"),
    },
    script: {
      tester: checks({ 1: 'assert.equal(shop.label, "Join now")' }),
      implementer: [write("src/shop.js", 'export const label = "Join now";\nexport const width = 7;\n'), finish()],
    },
  });
  const goal = await world.run(joinNow);

  const testsGate = ({ verdicts }) => verdicts.find(({ id }) => id === "tests").status;
  expect(goal.attempts.map(testsGate)).toEqual(["not-applicable", "pass"]);
  expect(world.turns("implementer")[0].brief).toContain("the label fits");
  expect(goal.state).toBe("done");
});

test("an autofix runs the project's real linter on the task's file alone, with no implementer", {
  tags: ["long"],
}, async () => {
  const untidy = "import os\n\nOPEN = True\n";
  const world = await createSite({
    files: { "requirements.txt": "ruff\n", "ruff.toml": "", "shop.py": untidy, "other.py": untidy },
    script: {
      tester: shellCheck("! grep -q import shop.py"),
      plan: planOf({ title: "Drop the unused line", files: ["shop.py"], kind: "autofix", verifier: "lint" }),
    },
  });
  const goal = await world.run();

  expect(goal.state).toBe("done");
  expect(goal.finalCheck.files.map(({ path }) => path)).toEqual(["checks/1.sh", "shop.py"]);
  expect(world.turns("implementer")).toEqual([]);
});
