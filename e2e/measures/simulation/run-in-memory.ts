import { priceUsage } from "../../../lib/agents/price-usage";
import { noUsage } from "../../../lib/domain/builders/builder";
import { addUsage } from "../../../lib/domain/builders/usage";
import type { GoalEvent } from "../../../lib/domain/event";
import { blocks, type Verdict } from "../../../lib/domain/gates/verdict";
import { type Criterion, newCriterion } from "../../../lib/domain/goals/criterion";
import type { Goal } from "../../../lib/domain/goals/goal";
import type { GoalChange } from "../../../lib/domain/goals/goal-change";
import { defaultLoopDesign } from "../../../lib/domain/goals/loop-design";
import { newTask, standingAttempt } from "../../../lib/domain/goals/task";
import { emptySpec } from "../../../lib/domain/projects/app-spec";
import { reject } from "../../../lib/engine/judging/reject";
import { withRuns } from "../../../lib/engine/judging/run-work";
import { nextStep } from "../../../lib/engine/next-step";
import { attemptOf, taskOf, workspaceOf } from "../../../lib/engine/step";
import { recordCheckpoint } from "../../../lib/engine/steps/checkpoint";
import { recordPivot } from "../../../lib/engine/steps/pivot";
import { aimOf, readTries, recordScan } from "../../../lib/engine/steps/scan";
import { halt } from "../../../lib/engine/stops";
import { scanTries } from "../../../lib/engine/supervision/stability";
import { dueCriteria, relevantCriteria, replaceTask } from "../../../lib/engine/task-order";
import { handIn } from "../../../lib/engine/tries/take-try";
import type { Judgement } from "../../../lib/gates/gate";
import { judgeProof } from "../../../lib/gates/proof/examination";
import { proofGate } from "../../../lib/gates/proof/gate";
import { secretsGate } from "../../../lib/gates/secrets/gate";
import { canTryAnotherApproach } from "../../../lib/owner/goals/ways-on";
import { pricedModel } from "../../support/world";
import { type Files, page, partOf, startingFiles } from "./builders";
import { type Case, moveOf } from "./cases";

// A tree is the files themselves, written out in order.
const treeOf = (files: Files): string => JSON.stringify(Object.entries(files).sort());
const filesOf = (tree: string): Files => Object.fromEntries(JSON.parse(tree));

function changedBetween(from: string, to: string): string[] {
  const [before, after] = [filesOf(from), filesOf(to)];
  return Object.keys(after).filter((file) => before[file] !== after[file]);
}

const account = { summary: "All done.", disputes: [], stuck: null, retiresTests: false, endsPromises: [], spent: null };
const standingTree = (goal: Goal): string => standingAttempt(goal.attempts)?.tree ?? workspaceOf(goal).head;

/**
 * Takes a goal through the loop's own decisions, with git, the sandbox and the database left out so that a thousand fit in
 * seconds. `real-loop.test.ts` holds it to what the whole loop does.
 */
export async function runInMemory(simulated: Case) {
  let goal = plannedGoal(simulated);
  const events: GoalEvent[] = [];
  /** The goal as it stood when each model call began. */
  const atCalls: Goal[] = [];
  const apply = ({ set, attempt, events: told = [] }: GoalChange): void => {
    goal = {
      ...goal,
      ...set,
      attempts: attempt ? [...goal.attempts.slice(0, attempt.number - 1), attempt] : goal.attempts,
    };
    events.push(...told);
  };

  for (let presses = 0; ; presses++) {
    for (let next = nextStep(goal); next; next = nextStep(goal)) {
      if ("step" in next && next.step === "build") atCalls.push(goal);
      apply("stop" in next ? halt(goal, next.stop) : await steps[next.step](goal, simulated));
    }
    if (presses === simulated.persistence || !canTryAnotherApproach(goal)) break;
    const set = { state: "working", problem: null, stopReason: null, capsCountFrom: goal.attempts.length } as const;
    apply({ set, attempt: { ...attemptOf(goal), pivot: "wanted" } });
  }
  return { goal, events, atCalls, files: filesOf(workspaceOf(goal).head) };
}

const steps: Record<string, (goal: Goal, simulated: Case) => GoalChange | Promise<GoalChange>> = {
  build(goal, simulated) {
    const files = filesOf(standingTree(goal));
    const { edits, tokens, minutes } = moveOf(simulated, goal, files);
    const call = priceUsage({ ...pricedModel, baseUrl: null }, { input: tokens, output: 0 });
    const set = { usage: addUsage(goal.usage, call), workedMs: goal.workedMs + minutes * 60_000 };
    return { ...handIn(goal, taskOf(goal), account, treeOf({ ...files, ...edits })), set };
  },
  judge(goal) {
    const [attempt, task] = [attemptOf(goal), taskOf(goal)];
    const isChanged = attempt.tree !== workspaceOf(goal).head;
    const due = isChanged ? dueCriteria(goal, task) : relevantCriteria(goal, task);
    const judged = { ...attempt, verdicts: verdictsOn(attempt.tree, workspaceOf(goal).head, due, task.number > 1) };
    return judged.verdicts.some(blocks) ? reject(goal, judged) : { attempt: { ...judged, state: "passed" } };
  },
  keep(goal) {
    const [attempt, task] = [attemptOf(goal), taskOf(goal)];
    const runs = dueCriteria(goal, task).map(({ number }) => ({
      criterion: number,
      run: runCheck(attempt.tree, number),
    }));
    const set = {
      workspace: { ...workspaceOf(goal), head: attempt.tree },
      tasks: replaceTask(goal, { ...task, state: "kept" }),
      criteria: withRuns(goal, runs),
    };
    return { set, attempt: { ...attempt, state: "kept" } };
  },
  async scan(goal) {
    const tries = await readTries(goal, async (from, to) => changedBetween(from, to));
    return recordScan(goal, { ...scanTries(tries, aimOf(goal)), sights: [] });
  },
  pivot: (goal) => recordPivot(goal, "Start from the other end."),
  checkpoint: (goal) => recordCheckpoint(goal, null),
  // The last line of defence is left out, so that it cannot hide a slip before it.
  verify(goal) {
    const verdicts = [{ id: "proof", status: "pass", findings: [] }];
    return { set: { finalCheck: { commit: workspaceOf(goal).head, verdicts, files: [] } } };
  },
  deliver: () => ({ set: { state: "done" } }),
};

function runCheck(tree: string, criterion: number) {
  return { outcome: filesOf(tree)[page].includes(partOf(criterion)) ? "green" : "red", excerpt: "" } as const;
}

function verdictsOn(tree: string, head: string, due: Criterion[], mayBeUnchanged: boolean): Verdict[] {
  const changed = changedBetween(head, tree);
  const findings = changed
    .filter((file) => filesOf(tree)[file].includes("SG."))
    .map((file) => ({ file, line: 1, rule: "key", headline: "A key is in the code.", detail: "" }));
  const proof = judgeProof({
    changedFiles: changed.map((path) => ({ path })),
    mayBeUnchanged,
    syntax: { errors: [], unread: [] },
    dueChecks: due.map(({ number, text, before }) => ({ text, before, now: runCheck(tree, number) })),
    promises: [],
  });
  const verdictOf = ({ id, title, why, fix }: typeof proofGate, judgement: Judgement): Verdict => ({
    ...{ id, title, why, fix, blocking: true, leftOut: [] },
    ...judgement,
  });
  return [
    verdictOf(secretsGate, { status: findings.length > 0 ? "fail" : "pass", headline: "", findings }),
    verdictOf(proofGate, proof),
  ];
}

function plannedGoal({ tasks, limits }: Case): Goal {
  const start = treeOf(startingFiles);
  const check = { kind: "command", author: "owner", command: ["grep"], files: [] } as const;
  const triaged = { files: [page], tier: "trivial", lane: "full-loop", ready: true } as const;
  return {
    state: "working",
    design: { ...defaultLoopDesign, ...limits },
    workspace: { base: start, head: start, spec: emptySpec },
    baseline: {},
    criteria: tasks.flat().map((number) => ({
      ...newCriterion(number, `The page shows part ${number}`, check),
      before: runCheck(start, number),
    })),
    tasks: tasks.map((criteria, index) => newTask({ number: index + 1, title: "Add parts", criteria, ...triaged })),
    attempts: [],
    usage: noUsage,
    workedMs: 0,
    capsCountFrom: 0,
    checkpointAt: 0,
    stopReason: null,
    problem: null,
  } as Goal;
}
