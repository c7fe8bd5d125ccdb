import { actIfAuto } from "../../approvals/act";
import type { Validation } from "../../model/measurement";
import { type CommandEnd, ended, type ReleaseChange, type ReleaseState, rollingBack } from "../../model/release";
import { actions } from "../../policy/action-table";
import { figuresOf } from "../../supervision/site-figures";
import { changedFiles } from "../../workspace/changes";
import { git } from "../../workspace/git";
import { observeLog } from "../observe/observe-log";
import { noteFigures } from "../observe/observe-site";
import { learnFromKept, learnFromRollBack } from "./learn";
import { prepareCheckout, publish } from "./publish";
import { makeRevert, revertInApp } from "./revert";
import type { ReleaseContext, ReleaseStep } from "./step";
import { takeBaseline, watchSite } from "./watch";

const longestRecoverySeconds = 60;

/** A release, in the order that it happens. Each step's result is recorded before the next begins. */
export const releaseSteps: Record<Exclude<ReleaseState, "asking" | "ended">, ReleaseStep> = {
  async preparing(context) {
    const { id, plan } = context.release;
    // Whatever becomes of the branch, there is then a version to go back to.
    await git(context.project.folder, ["update-ref", `refs/wheelhouse/releases/${id}`, plan.commit]);
    const prepared = await prepareCheckout(context, plan.commit);
    return prepared.ok ? { state: "measuring" } : ended("not-published", { problem: prepared.problem });
  },

  async measuring(context) {
    const { baseline, bars } = await takeBaseline(context);
    await observeLog(context.project);
    return { state: "publishing", progress: { baseline, bars, before: figuresOf(baseline) } };
  },

  async publishing(context) {
    // A command that failed may have got halfway, so the site is watched all the same.
    return {
      state: "watching",
      progress: { published: { ...(await runCommand(context, "publish")), at: Date.now() } },
    };
  },

  async watching(context) {
    const { plan, progress } = context.release;
    const hasFailed = progress.published?.ending === "failed" || progress.published?.ending === "timed-out";
    const after = await watchSite(context, "after", hasFailed ? 0 : plan.watchSeconds);
    const change = after.worse.length > 0 ? await onWorse(context) : await onNoWorse(context, after, hasFailed);
    return { ...change, progress: { ...change.progress, after } };
  },

  async reverting(context) {
    const commit = await makeRevert(context);
    const revert = { commit, inApp: (await onTheSide(context, revertInApp(context, commit))) ?? false };
    const prepared = await prepareCheckout(context, commit);
    if (!prepared.ok) return ended("not-recovered", { revert, problem: prepared.problem });
    return { state: "republishing", progress: { revert } };
  },

  async republishing(context) {
    const republished = await runCommand(context, `rollback-${context.release.progress.rollBacks}`);
    return { state: "confirming", progress: { republished } };
  },

  async confirming(context) {
    const { plan, progress } = context.release;
    const recovery = await watchSite(context, "recovery", Math.min(plan.watchSeconds, longestRecoverySeconds));
    await onTheSide(context, noteFigures(context.project.id, recovery.figures));
    const isWell = recovery.worse.length === 0 && recovery.figures.signal === "up";
    // A fault can pass by itself, so a well site does not outweigh a failed command. It speaks only for one that was cut off.
    const ending = progress.republished?.ending;
    const isBack = ending === "done" || (ending === "lost" && Boolean(progress.after?.worse.length));
    if (!isWell || !isBack) return ended("not-recovered", { recovery });
    await onTheSide(context, learnFromRollBack(context));
    return ended("rolled-back", { recovery });
  },
};

async function onWorse({ release, project }: ReleaseContext): Promise<ReleaseChange> {
  const { commit, goBackTo, changesDatabase } = release.plan;
  if (!goBackTo || (await changedFiles(project.folder, goBackTo, commit)).length === 0) return ended("no-way-back");
  // Old code may not fit the new shape of the data.
  if (changesDatabase) return { state: "asking" };
  const payload = { release: release.id, commit: goBackTo };
  const action = {
    actionId: actions.rollBack.id,
    actor: "engine",
    projectId: project.id,
    goalId: null,
    payload,
  } as const;
  return (await actIfAuto(action, async () => rollingBack(release, false))) ?? { state: "asking" };
}

async function onNoWorse(context: ReleaseContext, { figures }: Validation, hasFailed: boolean): Promise<ReleaseChange> {
  const { plan, progress } = context.release;
  await onTheSide(context, noteFigures(context.project.id, figures));
  if (hasFailed) return ended("command-failed");
  // With no baseline to be worse than, only a site that is wholly well counts as proven.
  const isWhole = figures.broken.length === 0 && figures.failed <= figures.requests * plan.thresholds.errorRise;
  if (figures.signal !== "up" || (progress.before?.signal !== "up" && !isWhole)) return ended("no-signal");
  if (progress.published?.ending === "lost") return ended("maybe-published");
  await onTheSide(context, learnFromKept(context));
  return ended("kept");
}

/** The command may have run, whatever went wrong on our side, so the site must still be watched. */
function runCommand(context: ReleaseContext, run: string): Promise<CommandEnd> {
  return publish(context, run).catch((error: unknown) => {
    context.signal.throwIfAborted();
    // The error's own text can quote the file of secrets.
    return { ending: "lost", output: String(Object(error).code ?? Object(error).name) };
  });
}

/** Keeping our own records must never hold a rollback up, or change what the measurements showed. */
function onTheSide<Value>({ signal }: ReleaseContext, work: Promise<Value>): Promise<Value | null> {
  return work.catch((error: unknown) => {
    signal.throwIfAborted();
    console.error(error);
    return null;
  });
}
