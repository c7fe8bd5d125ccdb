import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { execaSync } from "execa";
import { onTestFinished, vi } from "vitest";
import type { GoalEvent } from "../../lib/domain/event";
import type { Dial } from "../../lib/domain/goals/autonomy";
import type { Goal } from "../../lib/domain/goals/goal";
import { approveProposal, declineProposal } from "../../lib/owner/goals/decisions/answer-proposal";
import { createDraft } from "../../lib/owner/goals/draft/create-draft";
import type { GoalFile } from "../../lib/owner/goals/draft/read-goal-file";
import { type DraftEdits, saveDraft } from "../../lib/owner/goals/draft/save-draft";
import { submitGoalFile } from "../../lib/owner/goals/draft/submit-goal-file";
import { startGoal } from "../../lib/owner/goals/start-goal";
import { recordProject } from "../../lib/owner/projects/new/create-project";
import { runOften } from "../../lib/sandbox/run-often";
import { closeDatabase } from "../../lib/store/database/database";
import { listEvents } from "../../lib/store/goals/events";
import { writeKey } from "../../lib/store/home/keys";
import { updateProject } from "../../lib/store/projects/projects";
import { setConnectedBuilder } from "../../lib/store/settings";
import { prepareProject } from "../../lib/worker/jobs/prepare-project";
import { type Script, startMockModel } from "./mock-model";
import { openNewHome } from "./new-home";
import { must, settle } from "./settle";
import { discount, honestBuilder, shop } from "./shop";

export { must, settle };

/** $3 for a million tokens read, and $15 for a million written. */
export const pricedModel = { provider: "anthropic", model: "claude-sonnet-4-5" } as const;

type AppOptions = { files?: Record<string, string>; history?: boolean; dial?: Dial; goal?: DraftEdits };
type Options = AppOptions & { script?: Script; name?: string };

/** A fresh home, an owner's folder and a scripted model. The engine, git, the test runner and the sandbox are real. */
export async function createWorld({ script = {}, name = "shop", ...app }: Options = {}) {
  const home = await createHome(script);
  return {
    ...home,
    ...(await createApp(path.join(home.root, name), app)),
    /** A second folder of the same owner's. */
    beside: (other: string) => createApp(path.join(home.root, other), app),
  };
}

/** A fresh home, with a scripted model as its builder. */
export async function createHome(script: Script) {
  const root = realpathSync(mkdtempSync(path.join(tmpdir(), "wheelhouse-world-")));
  const home = path.join(root, "home");
  vi.stubEnv("WHEELHOUSE_HOME", home);
  const model = await startMockModel({ ...honestBuilder(), ...script });
  onTestFinished(async () => {
    await model.stop();
    await closeDatabase();
    vi.unstubAllEnvs();
    rmSync(root, { recursive: true, force: true });
  });
  await openNewHome();
  await setConnectedBuilder({ provider: "compatible", model: "scripted", baseUrl: model.url });

  return {
    root,
    home,
    model,
    /** Has the scripted model go by a name whose price is known. */
    priceModel: async () => {
      const connection = { ...pricedModel, baseUrl: model.url };
      await writeKey(connection, "saved", "made-up-key");
      await setConnectedBuilder(connection);
    },
    /** The first request of each of a role's turns. */
    turns: (job: string) =>
      model.seen.filter(
        (seen, index) =>
          seen.job === job &&
          !model.seen.slice(0, index).some((earlier) => earlier.job === job && earlier.turn === seen.turn),
      ),
  };
}

async function createApp(folder: string, { files = shop, history = true, dial = "autopilot", goal }: AppOptions) {
  const asOwner = ["-c", "user.name=Owner", "-c", "user.email=owner@example.com"];
  const git = (...args: string[]) => execaSync("git", [...asOwner, ...args], { cwd: folder }).stdout;
  const put = (changes: Record<string, string>) => {
    for (const [file, content] of Object.entries(changes)) {
      mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
      writeFileSync(path.join(folder, file), content);
    }
  };
  const commitAll = `git add --all && git ${asOwner.join(" ")} commit --quiet --message "The owner's own work"`;
  const commit = (changes: Record<string, string>) => {
    put(changes);
    execaSync("sh", ["-c", commitAll], { cwd: folder });
  };
  mkdirSync(folder, { recursive: true });
  put(files);
  if (history) {
    // Starting a process from a test's large one takes longer than git does.
    const init = await runOften("sh", ["-c", `git init --quiet --initial-branch=main && ${commitAll}`], {
      cwd: folder,
    });
    if (init.exitCode !== 0) throw new Error(init.stderr);
  }

  const project = async () => {
    const { id } = must(await recordProject({ kind: "folder", path: folder }));
    must(await prepareProject(id));
    await updateProject(id, { dial });
    return id;
  };

  return {
    folder,
    git,
    put,
    commit,
    project,
    ...goalStarters(project, goal),
    read: (file: string) => readFileSync(path.join(folder, file), "utf8"),
    has: (file: string) => existsSync(path.join(folder, file)),
  };
}

/** `goal` holds what a goal is about unless a test says otherwise. */
export function goalStarters(project: () => Promise<string>, goal?: DraftEdits) {
  const start = async (given: DraftEdits = {}) => {
    const { text = discount.goal, ...edits } = { ...goal, ...given };
    const { goalId } = must(await createDraft(await project(), text));
    must(await saveDraft(goalId, { criteria: [discount.criterion], ...edits }));
    must(await startGoal(goalId));
    return goalId;
  };
  return {
    start,
    /** Starts a goal, and runs it until it comes to rest. */
    run: async (edits?: DraftEdits) => settle(await start(edits)),
    /** The same, for a goal given as a file. */
    runFile: async (file: GoalFile, dial: Dial | null = null) =>
      settle(must(await submitGoalFile(await project(), file, { builder: null, dial })).goalId),
  };
}

export async function eventsOf<Type extends GoalEvent["type"]>(goal: Pick<Goal, "id">, type: Type) {
  const events = (await listEvents(goal.id)).map(({ event }) => event);
  return events.filter((event) => event.type === type) as Extract<GoalEvent, { type: Type }>[];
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
