import { createHash } from "node:crypto";
import { readSteps } from "../../../browser/grammar/read-steps";
import { splitSteps } from "../../../browser/grammar/split-steps";
import type { BuilderChoice } from "../../../domain/builders/builder";
import type { Price } from "../../../domain/builders/price";
import { spendCapReached } from "../../../domain/builders/spending";
import { atPrices } from "../../../domain/builders/usage";
import type { Dial } from "../../../domain/goals/autonomy";
import { type Check, newCriterion } from "../../../domain/goals/criterion";
import { type GoalSummary, isClosed } from "../../../domain/goals/goal";
import type { GoalLimits, LoopDesign } from "../../../domain/goals/loop-design";
import { isUndone, lastMove } from "../../../domain/goals/reversal";
import { newTask } from "../../../domain/goals/task";
import { fail, ok, type Result } from "../../../domain/problem";
import { resolveCommit } from "../../../git/git";
import { goalFacts, recordDeed } from "../../../policy/approvals/record-deed";
import { transact } from "../../../store/database/database";
import { applyGoalChange, getGoal, insertGoal, listGoals } from "../../../store/goals/goals";
import { pricesFor } from "../../../store/goals/usage";
import { takeLease } from "../../../store/leases/leases";
import { saveGivenFile } from "../../../store/projects/given-files";
import { getProject } from "../../../store/projects/projects";
import { connectedBuilder } from "../../../store/settings";
import { spendStop } from "../../../wording/goals/stop-words";
import { modelPrices } from "../../settings/views/prices";
import { resumeGoal } from "../resume-goal";
import { noBuilder, startGoal } from "../start-goal";
import { changeGoal } from "../steer-goal";
import { takeBackChanges } from "../take-back-changes";
import type { GoalFile } from "./read-goal-file";

type Choices = {
  builder: BuilderChoice | null;
  dial: Dial | null;
  limits?: Partial<GoalLimits>;
  price?: Price;
  takeBack?: boolean;
};

const nothingToTakeBack = fail("This goal has no request for changes to take back.", "Leave out that flag.");

/**
 * Starts the goal in a file, or goes back to it if this project has seen the same goal before and it still stands.
 * The lease is taken in the same transaction, so that a running worker does not get there first.
 */
export function submitGoalFile(
  projectId: string,
  file: GoalFile,
  { builder: named, dial, limits, price, takeBack }: Choices,
): Promise<Result<{ goalId: string }>> {
  const goalFileHash = createHash("sha256").update(JSON.stringify(file)).digest("hex");
  return transact(async () => {
    const [earlier] = await listGoals({ projectId, goalFileHash, take: 1 });
    if (takeBack && !(earlier && (await takeBackChanges(earlier.id)).ok)) return nothingToTakeBack;
    if (earlier && (await stillStands(earlier))) {
      const builder = named ?? earlier.builder;
      const design = await withPrice({ ...earlier.design, ...limits }, builder, price);
      const spending = { ...earlier, design, usage: atPrices(await pricesFor({ design }), earlier.usage) };
      // New limits that are still too low are saved, so the reason for the stop must name them.
      const cap = earlier.problem?.remedy === "limits" && spendCapReached(spending);
      const problem = cap && { problem: spendStop(cap, spending).problem };
      const set = { builder, dial: dial ?? earlier.dial, design, usage: spending.usage, ...problem };
      if (!isClosed(earlier)) await changeGoal(await getGoal(earlier.id), { set });
      if (!takeBack && (earlier.state === "stopped" || earlier.state === "blocked")) await resumeGoal(earlier.id);
      await takeLease({ goalId: earlier.id });
      return ok({ goalId: earlier.id });
    }
    if (!named && !(await connectedBuilder())) return noBuilder;

    const criteria = file.criteria.map(({ text, check }, index) => newCriterion(index + 1, text, checkOf(check)));
    // Every given task serves every criterion, which makes them all due after the last. They run in order.
    const tasks = (file.tasks ?? []).map(({ title, files, kind = null, verifier = null }, index) =>
      newTask({
        number: index + 1,
        title,
        files,
        kind,
        verifier,
        dependsOn: Array.from({ length: index }, (_, earlier) => earlier + 1),
        criteria: criteria.map(({ number }) => number),
      }),
    );
    const files = [];
    for (const { name, base64 } of file.files ?? [])
      files.push(await saveGivenFile(projectId, name, Buffer.from(base64, "base64")));
    const { id, design, builder } = await insertGoal(projectId, {
      text: file.goal,
      criteria,
      tasks,
      files,
      setUps: Object.entries(file.setups ?? {}).map(([name, steps]) => ({ name, steps: splitSteps(steps) })),
      goalFileHash,
      dial,
      builder: named ?? { kind: "connected" },
    });
    await recordDeed({ projectId, goalId: id }, "draft-goal", goalFacts(file.goal));
    await applyGoalChange(id, { set: { design: await withPrice({ ...design, ...limits }, builder, price) } });
    await takeLease({ goalId: id });
    const started = await startGoal(id);
    return started.ok ? ok({ goalId: id }) : started;
  });
}

/** The price is of this builder's models alone, so a later run with another builder does not inherit it. */
async function withPrice(design: LoopDesign, builder: BuilderChoice, price?: Price): Promise<LoopDesign> {
  if (!price) return design;
  const given = (await modelPrices(builder, {})).map(({ priceName }) => [priceName, price]);
  return { ...design, prices: { ...design.prices, ...Object.fromEntries(given) } };
}

function checkOf(given: GoalFile["criteria"][number]["check"]): Check | null {
  if (given?.byEye) return { kind: "by-eye" };
  if (given?.steps) return { kind: "steps", author: "owner", steps: readSteps(given.steps).lines };
  return given?.command ? { kind: "command", author: "owner", command: given.command, files: [] } : null;
}

/** "Done" is said again only while git still bears it out. */
async function stillStands(goal: GoalSummary): Promise<boolean> {
  const { projectId, state, workspace } = goal;
  if (state === "discarded" || isUndone(goal)) return false;
  if (!workspace || (state !== "done" && state !== "accepted")) return true;
  const { folder } = await getProject(projectId);
  if (state === "accepted") return (await resolveCommit(folder, workspace.target ?? "HEAD")) === lastMove(goal);
  return (await resolveCommit(folder, workspace.branch)) !== null;
}
