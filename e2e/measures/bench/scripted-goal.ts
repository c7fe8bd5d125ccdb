import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Goal } from "../../../lib/domain/goals/goal";
import { loopCaps } from "../../../lib/domain/goals/loop-design";
import { submitGoalFile } from "../../../lib/owner/goals/draft/submit-goal-file";
import { setProjectLimits } from "../../../lib/owner/projects/change-project-settings";
import { recordProject } from "../../../lib/owner/projects/new/create-project";
import { migrate } from "../../../lib/store/database/migrate";
import { setBuildersAtOnce, setConnectedBuilder } from "../../../lib/store/settings";
import { prepareProject } from "../../../lib/worker/jobs/prepare-project";
import { finish, startMockModel, write } from "../../support/mock-model";
import { must, settle } from "../../support/settle";

/** A builder that adds one module for each task, after thinking for `thinkMs`. Returns the way to stop it. */
export async function connectBuilder(tasks: number, thinkMs: number): Promise<() => Promise<void>> {
  must(await migrate());
  const numbers = Array.from({ length: tasks }, (_, index) => index + 1);
  const plan = numbers.map((number) => ({
    title: `Add item ${number}`,
    files: [`items/${number}.json`],
    criteria: [number],
    dependsOn: [],
  }));
  const model = await startMockModel({
    plan: [finish({ tasks: plan })],
    implementer: async ({ brief }) => {
      await sleep(thinkMs);
      const number = /^Task (\d+) of/m.exec(brief)[1];
      return [write(`items/${number}.json`, `{ "name": "Item ${number}" }\n`), finish()];
    },
  });
  await setConnectedBuilder({ provider: "compatible", model: "scripted", baseUrl: model.url });
  await setBuildersAtOnce(loopCaps.atOnce.max);
  return model.stop;
}

/** Makes a project and a goal on it. What it returns runs the goal until it is proven. */
export async function prepareGoal(
  folder: string,
  { tasks, atOnce, scripts = {} }: { tasks: number; atOnce: number; scripts?: object },
): Promise<() => Promise<Goal>> {
  const files = {
    "package.json": JSON.stringify({ name: "shop", type: "module", scripts: { test: "node --test", ...scripts } }),
    "shop.js": "export const total = (prices) => prices.reduce((sum, price) => sum + price, 0);\n",
    "shop.test.js": `import assert from "node:assert";\nimport test from "node:test";\nimport { total } from "./shop.js";\ntest("adds", () => assert.equal(total([2, 3]), 5));\n`,
  };
  await mkdir(folder);
  for (const [name, text] of Object.entries(files)) await writeFile(path.join(folder, name), text);
  const { id } = must(await recordProject({ kind: "folder", path: folder }));
  must(await prepareProject(id));
  must(await setProjectLimits(id, {}, atOnce));
  const criteria = Array.from({ length: tasks }, (_, index) => ({
    text: `Item ${index + 1} is listed`,
    check: { command: ["grep", "-qs", `Item ${index + 1}`, `items/${index + 1}.json`] },
  }));
  const file = { goal: "List the new items", criteria };
  const { goalId } = must(await submitGoalFile(id, file, { builder: null, dial: "autopilot" }));
  return async () => {
    const goal = await settle(goalId);
    if (goal.state !== "done" || goal.attempts.length !== tasks)
      throw new Error(`The goal is ${goal.state} after ${goal.attempts.length} tries: ${JSON.stringify(goal.problem)}`);
    return goal;
  };
}
