import { rmSync, utimesSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { temporaryFolder } from "../../../e2e/support/temporary-folder";
import { stamped } from "./stamp.mjs";

async function builtStep(duringBuild = () => {}) {
  const folder = temporaryFolder({ "source/a.ts": "one" });
  const step = stamped({
    stamp: `${folder}/stamp`,
    findInputs: async () => [`${folder}/source`],
    outputs: [`${folder}/output`],
    build: async () => {
      writeFileSync(`${folder}/output`, "");
      duringBuild(folder);
    },
  });
  expect(step.isDone()).toBe(false);
  await step.run();
  return { folder, step };
}

test.each([
  ["an edit", false, (folder) => writeFileSync(`${folder}/source/a.ts`, "two")],
  ["a new file", false, (folder) => writeFileSync(`${folder}/source/b.ts`, "")],
  ["a lost output", false, (folder) => rmSync(`${folder}/output`)],
  ["a new date alone", true, (folder) => utimesSync(`${folder}/source/a.ts`, 1, 1)],
  ["a new test", true, (folder) => writeFileSync(`${folder}/source/a.test.ts`, "")],
])("after %s, done is %s", async (_, done, change) => {
  const { folder, step } = await builtStep();
  expect(step.isDone()).toBe(true);
  change(folder);
  expect(step.isDone()).toBe(done);
});

test("an edit during the build leaves it stale", async () => {
  const { step } = await builtStep((folder) => writeFileSync(`${folder}/source/a.ts`, "two"));
  expect(step.isDone()).toBe(false);
});

test("a build that fails half way is not vouched for by the one before", async () => {
  let builds = 0;
  const { step } = await builtStep(() => {
    if (++builds === 2) throw new Error("on purpose");
  });
  await expect(step.run()).rejects.toThrow("on purpose");
  expect(step.isDone()).toBe(false);
});
