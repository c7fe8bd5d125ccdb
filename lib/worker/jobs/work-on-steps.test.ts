import { rmSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { hold } from "../../../e2e/journeys/support/hold";
import { finish } from "../../../e2e/support/mock-model";
import { createWorld, must } from "../../../e2e/support/world";
import { newCriterion } from "../../domain/goals/criterion";
import { requestStepJob, saveSteps } from "../../owner/goals/draft/save-steps";
import { getGoal, insertGoal } from "../../store/goals/goals";
import { updateProject } from "../../store/projects/projects";
import { workOnSteps } from "./work-on-steps";

test("the owner's own steps beat a draft that is under way, and a job that fails says why", async () => {
  const drafted = hold([finish({ checks: [{ criterion: 1, steps: ["See Theirs"] }] })]);
  const world = await createWorld({ files: { "index.html": "<h1>Café</h1>\n" }, script: { tester: drafted.reply } });
  const projectId = await world.project();
  const { id } = await insertGoal(projectId, { text: "Hours", criteria: [newCriterion(1, "Shown")] });
  const run = (revision) => workOnSteps(id, revision, new AbortController().signal);

  must(await requestStepJob(id, "draft"));
  const first = (await getGoal(id)).revision;
  const drafting = run(first);
  await drafted.asked;
  must(await saveSteps(id, [{ criterion: "Shown", steps: "See Mine" }]));
  await drafting;
  drafted.release();
  const mine = [{ check: { author: "owner", steps: ['See "Mine"'] } }];
  expect(await getGoal(id)).toMatchObject({ criteria: mine, draft: { stepDrafting: null } });

  await updateProject(projectId, { state: "preparing" });
  must(await requestStepJob(id, "try"));
  await run(first);
  const { revision, draft } = await getGoal(id);
  expect(draft.stepDrafting.state).toBe("running");
  const trying = run(revision);
  rmSync(path.join(world.folder, ".git"), { recursive: true });
  await updateProject(projectId, { state: "ready" });
  await trying;
  expect(await getGoal(id)).toMatchObject({
    criteria: mine,
    draft: {
      stepDrafting: {
        state: "failed",
        job: "try",
        problem: { cause: expect.stringContaining("cannot find your app") },
      },
    },
  });
});
