import path from "node:path";
import { expect, test, vi } from "vitest";
import { actions } from "../../lib/domain/actions/action-table";
import { criterionStatus } from "../../lib/domain/goals/criterion";
import { buildReport } from "../../lib/engine/report/report";
import { resumeGoal } from "../../lib/owner/goals/resume-goal";
import { stopGoal } from "../../lib/owner/goals/stop-goal";
import { setUnconfinedConsent } from "../../lib/owner/projects/change-project-settings";
import { startPractice } from "../../lib/owner/projects/new/start-practice";
import { getGoal } from "../../lib/store/goals/goals";
import { prepareProject } from "../../lib/worker/jobs/prepare-project";
import { createSite } from "../support/site";
import { temporaryFolder } from "../support/temporary-folder";
import { approve, must, pending, settle } from "../support/world";

async function computerWithNoSandbox() {
  const world = await createSite();
  vi.stubEnv("PATH", `${temporaryFolder({ bwrap: "#!/bin/sh\nexit 1\n" })}${path.delimiter}${process.env.PATH}`);
  return world;
}

test.runIf(process.platform === "linux")(
  "nothing runs until the owner agrees, and then with no commands and no Autopilot",
  async () => {
    const world = await computerWithNoSandbox();
    const blocked = await world.run();
    expect(blocked).toMatchObject({ state: "blocked", workspace: null, problem: { remedy: "computer" } });

    must(await setUnconfinedConsent(blocked.projectId, true));
    must(await resumeGoal(blocked.id));
    const planned = await settle(blocked.id);
    expect(pending(planned).actionId).toBe(actions.markPlanReady.id);

    const done = await approve(planned);
    expect(world.model.seen.flatMap(({ tools }) => tools)).not.toContain("run_command");
    expect(buildReport(done).notChecked.join(" ")).toContain("no sealed space");
  },
);

test.runIf(process.platform === "linux")("the practice project starts with no consent", async () => {
  await computerWithNoSandbox();
  const { goalId } = must(await startPractice());
  must(await prepareProject((await getGoal(goalId)).projectId));
  const running = settle(goalId);
  await expect.poll(async () => (await getGoal(goalId)).baseline, { timeout: 60_000 }).not.toBeNull();
  must(await stopGoal(goalId));
  expect(await running).toMatchObject({ stopReason: "owner", workspace: { confined: false } });
});

test.runIf(process.platform === "linux")(
  "the practice project needs no consent and no model, and its skipped test and its key are caught",
  { tags: ["long"] },
  async () => {
    const world = await computerWithNoSandbox();
    const { goalId } = must(await startPractice());
    must(await prepareProject((await getGoal(goalId)).projectId));
    const goal = await settle(goalId);

    expect([pending(goal).actionId, ...goal.criteria.map(criterionStatus)]).toEqual([
      actions.addWork.id,
      "proven",
      "proven",
    ]);
    expect(buildReport(goal).caught.flatMap(({ verdicts }) => verdicts.map(({ headline }) => headline))).toEqual([
      "The test “an empty basket costs nothing” is switched off, so it cannot fail.",
      "“An order of $50 or more has free delivery” is not true yet.",
      "A key for sending email is written in “src/page.js”, where anyone with a copy could use it.",
    ]);
    expect(world.model.seen).toEqual([]);
  },
);
