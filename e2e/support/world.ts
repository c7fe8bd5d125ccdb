import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { execaSync } from "execa";
import { onTestFinished, vi } from "vitest";
import { runGoal } from "../../lib/loop/run-goal";
import type { Dial } from "../../lib/model/autonomy";
import type { Goal } from "../../lib/model/goal";
import type { Result } from "../../lib/model/problem";
import { approveProposal, declineProposal } from "../../lib/owner/answer-proposal";
import { createDraft } from "../../lib/owner/create-draft";
import { recordProject } from "../../lib/owner/create-project";
import type { GoalFile } from "../../lib/owner/read-goal-file";
import { type DraftEdits, saveDraft } from "../../lib/owner/save-draft";
import { startGoal } from "../../lib/owner/start-goal";
import { submitGoalFile } from "../../lib/owner/submit-goal-file";
import { closeDatabase } from "../../lib/store/database";
import { getGoal } from "../../lib/store/goals";
import { takeLease } from "../../lib/store/leases";
import { migrate } from "../../lib/store/migrate";
import { updateProject } from "../../lib/store/projects";
import { setConnectedBuilder } from "../../lib/store/settings";
import { prepareProject } from "../../lib/worker/prepare-project";
import { type Script, startMockModel } from "./mock-model";
import { discount, honestBuilder, shop } from "./shop";

type Options = { files?: Record<string, string>; script?: Script; name?: string; history?: boolean; dial?: Dial };

/** A fresh home, an owner's folder and a scripted model. The engine, git, the test runner and the sandbox are real. */
export async function createWorld({
  files = shop,
  script = {},
  name = "shop",
  history = true,
  dial = "autopilot",
}: Options = {}) {
  const root = realpathSync(mkdtempSync(path.join(tmpdir(), "wheelhouse-world-")));
  const home = path.join(root, "home");
  const folder = path.join(root, name);
  vi.stubEnv("WHEELHOUSE_HOME", home);
  const model = await startMockModel({ ...honestBuilder(), ...script });
  onTestFinished(async () => {
    await model.stop();
    await closeDatabase();
    vi.unstubAllEnvs();
    rmSync(root, { recursive: true, force: true });
  });
  must(await migrate());
  await setConnectedBuilder({ provider: "compatible", model: "scripted", baseUrl: model.url });

  const git = (...args: string[]) =>
    execaSync("git", ["-c", "user.name=Owner", "-c", "user.email=owner@example.com", ...args], { cwd: folder }).stdout;
  const put = (changes: Record<string, string>) => {
    for (const [file, content] of Object.entries(changes)) {
      mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
      writeFileSync(path.join(folder, file), content);
    }
  };
  const commit = (changes: Record<string, string>) => {
    put(changes);
    git("add", "--all");
    git("commit", "--quiet", "--message", "The owner's own work");
  };
  mkdirSync(folder);
  if (history) git("init", "--quiet", "--initial-branch=main");
  (history ? commit : put)(files);

  const project = async () => {
    const { id } = must(await recordProject({ kind: "folder", path: folder }));
    must(await prepareProject(id));
    await updateProject(id, { dial });
    return id;
  };
  const start = async ({ text = discount.goal, ...edits }: DraftEdits = {}) => {
    const { goalId } = must(await createDraft(await project(), text));
    must(await saveDraft(goalId, { criteria: [discount.criterion], ...edits }));
    must(await startGoal(goalId));
    return goalId;
  };

  return {
    root,
    home,
    folder,
    model,
    git,
    put,
    commit,
    project,
    start,
    read: (file: string) => readFileSync(path.join(folder, file), "utf8"),
    has: (file: string) => existsSync(path.join(folder, file)),
    /** Starts a goal, and runs it until it comes to rest. */
    run: async (edits?: DraftEdits) => settle(await start(edits)),
    /** The same, for a goal given as a file. */
    runFile: async (file: GoalFile, dial: Dial | null = null) =>
      settle(must(await submitGoalFile(await project(), file, { builder: null, dial })).goalId),
    /** The first request of each of a role's turns. */
    turns: (job: string) =>
      model.seen.filter(
        (seen, index) =>
          seen.job === job &&
          !model.seen.slice(0, index).some((earlier) => earlier.job === job && earlier.turn === seen.turn),
      ),
  };
}

export async function settle(goalId: string): Promise<Goal> {
  if (!(await takeLease(goalId))) throw new Error("Another process holds the goal");
  await runGoal(goalId, new AbortController().signal);
  return getGoal(goalId);
}

export function pending(goal: Goal) {
  const proposal = goal.proposals.find(({ state }) => state === "pending");
  if (!proposal) throw new Error(`Nothing is pending. The goal is ${goal.state}: ${JSON.stringify(goal.problem)}`);
  return proposal;
}

export async function approve(goal: Goal): Promise<Goal> {
  must(await approveProposal(pending(goal).id));
  return settle(goal.id);
}

export async function decline(goal: Goal, reason?: string): Promise<Goal> {
  must(await declineProposal(pending(goal).id, reason));
  return settle(goal.id);
}

export function must<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new Error(JSON.stringify(result.problem));
  return result.value;
}
