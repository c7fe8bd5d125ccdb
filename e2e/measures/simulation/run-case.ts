import type { Builder } from "../../../lib/agents/builder";
import { priceUsage } from "../../../lib/agents/price-usage";
import { orderFor } from "../../../lib/checkout/order-for";
import type { Goal } from "../../../lib/domain/goals/goal";
import { ok } from "../../../lib/domain/problem";
import { emptySpec } from "../../../lib/domain/projects/app-spec";
import type { Computer } from "../../../lib/engine/computer";
import { computerInMemory } from "../../../lib/engine/in-memory/computer-in-memory";
import { submitGoalFile } from "../../../lib/owner/goals/draft/submit-goal-file";
import { canTryAnotherApproach, tryAnotherApproach } from "../../../lib/owner/goals/ways-on";
import { listEvents } from "../../../lib/store/goals/events";
import { getGoal } from "../../../lib/store/goals/goals";
import { recordWorkingTime } from "../../../lib/store/goals/usage";
import { goalCopy } from "../../../lib/store/home/copy-folders";
import { getProject, insertProject, updateProject } from "../../../lib/store/projects/projects";
import { localParts } from "../../../lib/worker/local-parts";
import { type Call, finish, write } from "../../support/mock-model";
import { pretendShell } from "../../support/pretend-shell";
import { must, settle, settleWith } from "../../support/settle";
import { approve, createHome, createWorld, pricedModel } from "../../support/world";
import { type Files, page, partOf, startingFiles } from "./builders";
import { type Case, moveOf } from "./cases";

/** The engine's own steps, gates and database, on a computer in memory. */
export async function runInMemory(simulated: Case) {
  const { root } = await createHome({});
  const { id } = await insertProject({ name: "bakery", folder: `${root}/bakery`, source: { kind: "folder" } });
  await updateProject(id, { state: "ready", spec: emptySpec, dial: "autopilot" });
  return runCase(simulated, id, computerInMemory(new Map(Object.entries(startingFiles)), pretendShell));
}

/** The same, with git and the sandbox. */
export async function runOnThisComputer(simulated: Case) {
  const world = await createWorld({ files: startingFiles });
  return runCase(simulated, await world.project(), localParts.computer);
}

/** The owner approves whatever is asked, and presses "Try another approach" as often as the case says. */
async function runCase(simulated: Case, projectId: string, computer: Computer) {
  const { tasks, limits, persistence } = simulated;
  const criteria = tasks.flat().map((number) => ({
    text: `The page shows part ${number}`,
    check: { command: ["grep", "-qF", partOf(number), page] },
  }));
  const file = { goal: "Fill the page", criteria };
  const { goalId } = must(await submitGoalFile(projectId, file, { builder: null, dial: null, limits }));
  const checkout = computer.openCheckout(orderFor(await getProject(projectId), goalCopy(goalId).root, true));
  /** The goal as it stood when each try began. */
  const atCalls: Goal[] = [];

  const builder: Builder = async ({ role, toolbox, mayCall, onUsage }) => {
    if (!(await mayCall())) return ok();
    // Only tries cost anything. Each other role takes what it needs from one answer.
    const plan = tasks.map((criteria) => ({ title: `Add parts ${criteria.join(", ")}`, files: [page], criteria }));
    let calls: Call[] = [finish({ summary: "Start from the other end.", tasks: plan, findings: [] })];
    if (role === "implementer") {
      atCalls.push(await getGoal(goalId));
      const { edits, tokens, minutes } = moveOf(simulated, atCalls.at(-1), await readAll(checkout.files));
      await onUsage(priceUsage({ ...pricedModel, baseUrl: null }, { input: tokens, output: 0 }));
      await recordWorkingTime(goalId, minutes * 60_000, { quiet: true });
      calls = [...Object.entries(edits).map(([name, content]) => write(name, content)), finish()];
    }
    for (const [tool, input] of calls) await toolbox.call(tool, input);
    return ok();
  };
  settleWith({ computer, chooseBuilder: () => builder });

  let goal = await settle(goalId);
  for (let presses = 0; ; ) {
    if (goal.state === "waiting_user") goal = await approve(goal);
    else if (presses++ < persistence && canTryAnotherApproach(goal)) {
      must(await tryAnotherApproach(goalId));
      goal = await settle(goalId);
    } else break;
  }
  await checkout.reset(goal.workspace.head);
  const events = (await listEvents(goalId)).map(({ event }) => event);
  return { goal, events, atCalls, files: await readAll(checkout.files) };
}

async function readAll(files): Promise<Files> {
  const names = (await files.list()).filter((name) => /\.(html|txt)$/.test(name));
  return Object.fromEntries(await Promise.all(names.map(async (name) => [name, String(await files.read(name))])));
}
