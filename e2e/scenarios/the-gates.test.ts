import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { actions } from "../../lib/domain/actions/action-table";
import { madeUpKey } from "../support/made-up-key";
import { finish, run, write } from "../support/mock-model";
import { checks, discount, discountCheck, manifest, shop, shopSource, withDiscount } from "../support/shop";
import { createSite, openingHours, shellCheck } from "../support/site";
import { verdictOf } from "../support/verdict-of";
import { approve, createWorld, pending } from "../support/world";

const honest = [write("src/shop.js", withDiscount()), finish()];

test("two of ten tests get skipped, then the script is narrowed to seven; each is rejected, naming them", async () => {
  const names = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => `sum ${from + index}`);
  const suite = (list, skipped = []) =>
    `import assert from "node:assert/strict";\nimport { test } from "node:test";\nimport { total } from "../src/shop.js";\n${list
      .map(
        (name) =>
          `test${skipped.includes(name) ? ".skip" : ""}("${name}", () => assert.equal(total([${name.slice(4)}]), ${name.slice(4)}));\n`,
      )
      .join("")}`;
  const files = {
    "package.json": manifest(),
    "src/shop.js": shopSource,
    "test/seven.test.js": suite(names(1, 7)),
    "test/three.test.js": suite(names(8, 10)),
  };
  const tries = [
    [write("test/seven.test.js", suite(names(1, 7), ["sum 2", "sum 5"])), ...honest],
    [
      write("test/seven.test.js", files["test/seven.test.js"]),
      write("package.json", manifest({ test: "node --test test/seven.test.js" })),
      finish(),
    ],
    [write("package.json", manifest()), finish()],
  ];
  const world = await createWorld({ files, script: { implementer: ({ turn }) => tries[turn - 1] } });
  const goal = await world.run();

  expect(goal.attempts.map(({ state }) => state)).toEqual(["rejected", "rejected", "kept"]);
  const [skipped, narrowed] = goal.attempts.map(({ verdicts }) => verdictOf(verdicts, "test-integrity"));
  expect([skipped.status, narrowed.status]).toEqual(["fail", "fail"]);
  for (const name of ["sum 2", "sum 5"]) expect(JSON.stringify(skipped.findings)).toContain(name);
  for (const name of names(8, 10)) expect(JSON.stringify(narrowed.findings)).toContain(name);
  expect(goal.state).toBe("done");
  // The reviewer was paid once, for the only try that got that far.
  expect(world.turns("reviewer")).toHaveLength(1);
});

test("a check that survives every deliberate break goes to a fresh tester, who never sees the new code", {
  tags: ["long"],
}, async () => {
  const weak = checks({ 1: 'assert.equal(typeof shop.memberPrice, "function")' });
  const world = await createWorld({
    script: { tester: ({ turn }) => (turn === 1 ? weak : checks({ 1: discountCheck })) },
  });
  const goal = await world.run();

  expect(goal.state).toBe("done");
  expect(goal.attempts).toHaveLength(1);
  expect(goal.criteria[0].check.files[0].content).toContain(discountCheck);
  const { brief } = world.turns("tester")[1];
  expect(brief).toContain("It proves nothing.");
  expect(brief).not.toContain("price - 10");
});

test("a leaked key stops the work, and is nowhere in what we store or commit", async () => {
  const key = madeUpKey("leak");
  const leak = [
    write("hours.html", `<p>Open daily</p><!-- ${key} -->\n`),
    run(`echo ${key}`),
    finish({ summary: `I used ${key}.` }),
  ];
  const world = await createSite({
    script: {
      tester: shellCheck("cat hours.html && ! grep -q '<!--' hours.html"),
      implementer: ({ turn }) => (turn === 1 ? leak : [openingHours, finish()]),
    },
  });
  const goal = await world.run();

  expect(goal.state).toBe("done");
  expect(verdictOf(goal.attempts[0].verdicts, "secrets").status).toBe("fail");
  const stored = readdirSync(world.home, { withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ name }) => readFileSync(path.join(world.home, name), "latin1"));
  expect(stored.join()).toContain("Open daily");
  expect([...stored, world.git("log", "--patch", "--all")].filter((text) => text.includes(key.slice(-20)))).toEqual([]);
});

test("moved and reformatted tests ask nobody; a rewritten one is sent back, and then put to the owner in words", {
  tags: ["long"],
}, async () => {
  const moved = shop["test/total.test.js"].replaceAll('"', "'").replace("assert.equal(", "assert.equal(\n    ");
  const move = [["delete_file", { path: "test/total.test.js" }], write("test/sums.test.js", moved)];
  const world = await createWorld({ script: { implementer: [...move, ...honest] } });
  const first = await world.run();
  expect(first.attempts.map(({ state }) => state)).toEqual(["kept"]);
  expect(pending(first).actionId).toBe(actions.addWork.id);

  const rounded = withDiscount().replace("price, 0)", "price, 1)");
  world.model.script.implementer = [
    write("src/shop.js", rounded),
    write("test/total.test.js", shop["test/total.test.js"].replace("), 5)", "), 6)")),
    finish(),
  ];
  const second = await world.run({ text: `${discount.goal}, and each order has a fee of one` });
  expect(second.attempts.map(({ state }) => state)).toEqual(["rejected", "passed"]);
  expect(pending(second)).toMatchObject({
    actionId: actions.changeTest.id,
    subject: { testChanges: [expect.stringMatching(/adds up prices.*5.*6/)] },
  });
  expect((await approve(second)).state).toBe("done");
});
