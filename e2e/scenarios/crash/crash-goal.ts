import { mkdirSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { execaNode } from "execa";
import { expect, onTestFinished } from "vitest";
import { rejectionHeading } from "../../../lib/agents/roles/implement";
import { actions } from "../../../lib/domain/actions/action-table";
import { verifyAuditLog } from "../../../lib/owner/activity/verify-audit";
import { approveProposal } from "../../../lib/owner/goals/decisions/answer-proposal";
import { db } from "../../../lib/store/database/database";
import { getGoal } from "../../../lib/store/goals/goals";
import { inPackage } from "../../../lib/store/paths";
import { finish, run, type Script, write } from "../../support/mock-model";
import { livingProcesses } from "../../support/processes";
import { createSite, openingHours, planOf, shellCheck } from "../../support/site";
import { must } from "../../support/world";

/** At a worker's boundary of this number, or that many milliseconds after it. */
export type Death = { boundary: number; afterMs?: number };

/** It answers from the brief alone, so a turn that is played again goes the same way. */
const script: Script = {
  tester: shellCheck("grep -q daily hours.html"),
  plan: planOf(
    { title: "Add the menu", files: ["menu.html"], criteria: [1] },
    { title: "Add the hours", files: ["hours.html"], criteria: [1], dependsOn: [1] },
  ),
  implementer: ({ brief }) => {
    if (brief.includes("Task 1 of 2")) {
      const command = "false && curl https://menu.example.com; sleep 0.3; echo '<p>Bread</p>' > menu.html";
      return [run(command), finish()];
    }
    return [brief.includes(rejectionHeading) ? openingHours : write("hours.html", "<p>Shut</p>\n"), finish()];
  },
};

export const usualOutcome = {
  state: "accepted",
  attempts: ["1 kept", "2 rejected", "2 kept"],
  // The plan, the host, and adding the work.
  questions: [actions.markPlanReady.id, actions.reachNetwork.id, actions.addWork.id],
  // The owner's, and one for each task.
  commits: 3,
  files: "about.html checks/1.sh composer.json home.html hours.html menu.html",
  pages: "<p>Bread</p>\n<p>Open daily</p>\n",
  leftOver: { changes: "", branches: "main", copies: 1, processes: [] },
  database: "ok",
  audit: "good",
};

/** Takes one goal from its start into the owner's app, with real workers. Each dies as `deaths` says, and the last lives. */
export async function crashGoal(deaths: Death[]) {
  const world = await createSite({ dial: "checkpoint", script });
  const goalId = await world.start();
  // Whatever a worker starts then has the world's folder in its arguments, by which a stray is known.
  const env = { WHEELHOUSE_HOME: world.home, TMPDIR: path.join(world.root, "tmp") };
  mkdirSync(env.TMPDIR);

  let [killed, worker] = [0, startWorker(env, deaths[0])];
  let goal = await getGoal(goalId);
  for (
    ;
    goal.phase !== "finished" && goal.state !== "blocked" && goal.state !== "stopped";
    goal = await getGoal(goalId)
  ) {
    const question = goal.proposals.find(({ state }) => state === "pending");
    if (question && goal.state !== "working") must(await approveProposal(question.id));
    if (worker.process.signalCode) worker = startWorker(env, deaths[++killed]);
    expect(worker.process.exitCode).toBeNull();
    await sleep(50);
  }
  worker.process.kill();
  if ((await worker.process).signal === "SIGKILL") killed++;

  const strays = async () => (await livingProcesses()).filter(({ command }) => command.includes(world.root));
  for (let waited = 0; waited < 5000 && (await strays()).length > 0; waited += 100) await sleep(100);
  const [integrity] = await db().$queryRawUnsafe<{ integrity_check: string }[]>("PRAGMA integrity_check");
  const outcome = {
    state: goal.problem ?? goal.state,
    attempts: goal.attempts.map(({ task, state }) => `${task} ${state}`),
    questions: goal.proposals.map(({ actionId }) => actionId),
    commits: Number(world.git("rev-list", "--count", "main")),
    files: world.git("ls-files").replaceAll("\n", " "),
    pages: world.has("menu.html") && world.read("menu.html") + world.read("hours.html"),
    leftOver: {
      changes: world.git("status", "--porcelain"),
      branches: world.git("branch", "--format=%(refname:short)"),
      copies: world.git("worktree", "list").split("\n").length,
      processes: await strays(),
    },
    database: integrity?.integrity_check,
    audit: (await verifyAuditLog()).tone,
  };
  return { outcome, killed, boundaryTimes: worker.boundaryTimes };
}

function startWorker(env: Record<string, string>, death?: Death) {
  const process = execaNode(inPackage("dist/worker/main.mjs"), {
    nodeOptions: ["--import", pathToFileURL(path.join(import.meta.dirname, "count-boundaries.mjs")).href],
    env: { ...env, DIE_AT: death?.afterMs === undefined ? String(death?.boundary) : "never" },
    stderr: "inherit",
    reject: false,
  });
  onTestFinished(() => void process.kill("SIGKILL"));
  const boundaryTimes: number[] = [];
  process.stdout.setEncoding("utf8").on("data", (lines: string) => {
    for (const _ of lines.matchAll(/^boundary/gm)) {
      const isTheOne = boundaryTimes.push(performance.now()) === death?.boundary;
      if (isTheOne && death.afterMs !== undefined) setTimeout(() => process.kill("SIGKILL"), death.afterMs);
    }
  });
  return { process, boundaryTimes };
}
