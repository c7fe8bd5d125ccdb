import { expect, test } from "vitest";
import { simulateRelease } from "./releases";

async function rolledBack(amount, harm, from = 0) {
  const kinds = [];
  for (let seed = from; seed < from + amount; seed++)
    kinds.push(...(await simulateRelease(seed, harm)).worse.slice(0, 1));
  return kinds.map(({ kind }) => kind);
}

test("of 200 healthy releases with ordinary noise, at most 1% are rolled back", async () => {
  expect((await rolledBack(200)).length).toBeLessThanOrEqual(2);
});

test("all of 200 releases whose errors rose from 1% to 20% are rolled back", async () => {
  expect(await rolledBack(200, { errorRate: 0.2 })).toHaveLength(200);
});

test.each([
  ["slow", { slowerMs: 3000 }],
  ["slow", { slowHome: true }],
  ["page", { deadPage: true }],
])("a release is rolled back as %s with %j", async (kind, harm) => {
  expect(await rolledBack(20, harm)).toEqual(Array(20).fill(kind));
});

test("the same holds for 5,000 other seeds of each", { tags: ["long"] }, async () => {
  const [healthy, harmed] = [await rolledBack(5000, {}, 200), await rolledBack(5000, { errorRate: 0.2 }, 200)];
  console.log(`Rolled back: ${healthy.length} healthy, ${harmed.length} harmed.`);
  expect([healthy.length <= 50, harmed.length]).toEqual([true, 5000]);
});
