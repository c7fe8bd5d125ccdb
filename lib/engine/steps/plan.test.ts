import { expect, test } from "vitest";
import { adoptPlan } from "./plan";

test("a task that serves no criterion is dropped, and a forgotten criterion goes to the last task", () => {
  const task = (title, criteria, dependsOn = []) => ({ title, criteria, dependsOn, files: [] });
  const planned = [task("tidy up", [9]), task("first", [3]), task("second", [4, 9], [1, 2, 3])];
  expect(adoptPlan(planned, [3, 4, 5], 2)).toMatchObject([
    { number: 3, title: "first", criteria: [3], dependsOn: [] },
    { number: 4, title: "second", criteria: [4, 5], dependsOn: [3] },
  ]);
});
