import { actions } from "../domain/actions/action-table";
import type { Validation } from "../domain/live/measurement";
import {
  type CommandEnd,
  ended,
  type ReleaseChange,
  type ReleaseProgress,
  type ReleaseState,
  rollingBack,
} from "../domain/live/release";
import { figuresOf } from "../domain/live/site-figures";
import { changedFiles } from "../git/changes";
import { git } from "../git/git";
import { actIfAuto } from "../policy/approvals/act";
import type { ReleaseContext } from "./context";
import { isShownToWork } from "./judging/shown-to-work";
import { learnFromKept, learnFromRollBack } from "./learn";
import { observeLog } from "./observe/observe-log";
import { noteFigures } from "./observe/observe-site";
import { prepare } from "./prepare";
import { publish } from "./publish";
import { releaseBefore, replacedMedia } from "./release-media";
import { makeRevert, revertInApp } from "./revert";
import { findClues } from "./version/find-clues";
import { noteSigns, takeBaseline, watchSite } from "./watch";

const longestRecoverySeconds = 60;
const mostNamed = 500;

/** A phase can be run again after a crash. */
type ReleasePhase = (context: ReleaseContext) => Promise<ReleaseChange>;

/** A release, in the order that it happens. Each phase's result is recorded before the next begins. */
export const releasePhases: Record<Exclude<ReleaseState, "asking" | "ended">, ReleasePhase> = {
  async preparing(context) {
    const { id, plan } = context.release;
    // Whatever becomes of the branch, there is then a version to go back to.
    await git(context.project.folder, ["update-ref", `refs/wheelhouse/releases/${id}`, plan.commit]);
    const progress = await getReady(context, plan.commit, [plan.goBackTo, plan.sentBefore]);
    return progress.problem ? ended("not-published", progress) : { state: "measuring", progress };
  },

  async measuring(context) {
    const { baseline, bars } = await takeBaseline(context);
    await Promise.all([noteSigns(context), observeLog(context.project)]);
    return { state: "publishing", progress: { baseline, bars, before: figuresOf(baseline) } };
  },

  async publishing(context) {
    const published = { ...(await send(context, "publish", context.release.plan.commit)), at: Date.now() };
    // Any other command that failed may have got halfway, so the site is watched all the same.
    return published.sentNothing
      ? ended("command-failed", { published })
      : { state: "watching", progress: { published } };
  },

  async watching(context) {
    const { plan, progress } = context.release;
    const hasFailed = progress.published?.ending === "failed" || progress.published?.ending === "timed-out";
    // When the owner asks for another look, the host has had its time.
    const after = await watchSite(
      context,
      "after",
      hasFailed ? 0 : plan.watchSeconds,
      progress.after ? 0 : plan.waitSeconds,
    );
    const change = after.worse.length > 0 ? await onWorse(context) : await onNoWorse(context, after, hasFailed);
    return { ...change, progress: { ...change.progress, after } };
  },

  async reverting(context) {
    const commit = await makeRevert(context);
    const revert = { commit, inApp: (await onTheSide(context, revertInApp(context, commit))) ?? false };
    const { project, release } = context;
    const { problem, stoppedBy, media } = await getReady(context, commit, [release.plan.commit]);
    if (problem) return ended("not-recovered", { revert, problem, stoppedBy });
    await noteSigns(context);
    const newerMedia = await replacedMedia(project.folder, await releaseBefore(project.id, release.plan));
    return { state: "republishing", progress: { revert, media, newerMedia } };
  },

  async republishing(context) {
    const { rollBacks, revert } = context.release.progress;
    const republished = await send(context, `rollback-${rollBacks}`, revert?.commit ?? "");
    return { state: "confirming", progress: { republished } };
  },

  async confirming(context) {
    const { plan, progress } = context.release;
    const recovery = await watchSite(
      context,
      "recovery",
      Math.min(plan.watchSeconds, longestRecoverySeconds),
      plan.waitSeconds,
    );
    await onTheSide(context, noteFigures(context.project.id, recovery.figures));
    const isWell = recovery.worse.length === 0 && recovery.figures.signal === "up";
    // A fault can pass by itself, so a well site does not outweigh a failed command. It speaks only for one that was cut off.
    const ending = progress.republished?.ending;
    const isBack = ending === "done" || (ending === "lost" && Boolean(progress.after?.worse.length));
    const isStuck = recovery.version === "old" || recovery.version === "part";
    if (!isWell || !isBack || isStuck) return ended("not-recovered", { recovery });
    await onTheSide(context, learnFromRollBack(context));
    return ended("rolled-back", { recovery });
  },
};

async function onWorse({ release, project }: ReleaseContext): Promise<ReleaseChange> {
  const { commit, goBackTo, changesDatabase } = release.plan;
  if (!goBackTo) return ended("no-way-back");
  const changed = [
    ...(await changedFiles(project.folder, goBackTo, commit)),
    ...(await replacedMedia(project.folder, await releaseBefore(project.id, release.plan))),
  ];
  if (changed.length === 0) return ended("no-way-back");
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

async function onNoWorse(context: ReleaseContext, after: Validation, hasFailed: boolean): Promise<ReleaseChange> {
  const { plan, progress } = context.release;
  await onTheSide(context, noteFigures(context.project.id, after.figures));
  if (hasFailed) return ended("command-failed");
  if (!isShownToWork(progress.before, after.figures, plan.thresholds)) return ended("no-signal");
  if (after.version !== "new") return ended(progress.published?.ending === "lost" ? "maybe-published" : "not-shown");
  await onTheSide(context, learnFromKept(context));
  return ended("kept");
}

/** Prepares a version, and notes what the site shows of it beforehand. `earlier` are those that the site may be serving. */
async function getReady(
  context: ReleaseContext,
  commit: string,
  earlier: (string | null)[],
): Promise<Partial<ReleaseProgress>> {
  const { expected, heldBack, ...found } = await prepare(context, commit);
  if (!found.problem) {
    const clues = await findClues(
      context.project.folder,
      commit,
      earlier.filter((each) => each !== null),
      expected,
    );
    await noteSigns(context, { ...clues, isRepeat: clues.isRepeat && earlier[0] !== null });
  }
  return { ...found, heldBack: heldBack.slice(0, mostNamed) };
}

/** The command may have run, whatever went wrong on our side, so the site must still be watched. */
function send(context: ReleaseContext, run: string, commit: string): Promise<CommandEnd> {
  return publish(context, run, commit).catch((error: unknown) => {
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
