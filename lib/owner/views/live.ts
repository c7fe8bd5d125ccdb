import type { HeldBack } from "../../model/held-back";
import { isOurFinding, type LiveProblem } from "../../model/live-problem";
import type { Problem, Result } from "../../model/problem";
import { ok } from "../../model/problem";
import type { Project } from "../../model/project";
import { type Bar, isUnderWay, liveCommitOf, type Release, type ReleasePlan } from "../../model/release";
import { isInApp } from "../../model/reversal";
import type { Fate } from "../../model/trigger";
import { appNeeds } from "../../operate/online/app-needs";
import { findMedia } from "../../operate/online/find-media";
import { goalsReleased } from "../../operate/release/goals-released";
import { cannotRun, type HostPreset, hosts } from "../../operate/release/hosts";
import { planRelease } from "../../operate/release/plan-release";
import { listFixingGoals } from "../../store/fixing-goals";
import { listLiveProblems } from "../../store/live-problems";
import { readLookout } from "../../store/lookouts";
import { latestRelease, listReleases } from "../../store/releases";
import { webhookSecrets } from "../../store/secrets";
import { tallyTriggers } from "../../store/triggers";
import { count } from "../../words/count";
import { figuresSentence } from "../../words/live/figures";
import { problemTitle } from "../../words/live/problems";
import { type ReleaseReport, releaseReport } from "../../words/live/release-report";
import { type ReleaseStatus, releaseStatus } from "../../words/live/release-status";
import { changedFiles } from "../../workspace/changes";
import { resolveCommit } from "../../workspace/git";
import { approvalOf, canRollBack, canVouchFor } from "../live/publish";
import { type HeldView, privateFilesIn, type ReplacedView, viewHeld, viewReplaced } from "./held-files";
import { goalTitle } from "./rows";
import { whenWords } from "./when-words";

export type ReleaseView = Pick<Release, "id" | "state" | "seen"> &
  ReleaseReport & {
    when: string;
    status: ReleaseStatus;
    bars: Bar[];
    canRollBack: boolean;
    changesDatabase: boolean;
    canLookAgain: boolean;
    canVouch: boolean;
    heldBack: HeldView[];
    stoppedBy: HeldView[];
  };

export type ProblemView = Pick<LiveProblem, "id" | "state" | "details"> & {
  title: string;
  /** Someone else's words. */
  said: string | null;
  seen: string;
  goal: { id: string; accepted: boolean } | null;
};

export type LiveView = {
  releases: ReleaseView[];
  /** Whether the app's last saved version is other than what is live. Null while a release is under way. */
  hasNews: boolean | null;
  look: { when: string; sentence: string | null; logProblem: Problem | null } | null;
  problems: ProblemView[];
  replaced: ReplacedView[];
  /** For the last seven days. Null with no webhook. */
  calls: Record<Fate | "waiting", number> | null;
};

export type PublishView = {
  plan: ReleasePlan;
  approval: string;
  added: string[];
  removed: string[];
  files: number | null;
  takes: HostPreset["takes"];
  privateFiles: HeldBack[];
  media: string[];
};

const mostReleases = 10;
const weekMs = 6 * 24 * 60 * 60_000;

export async function viewLive(project: Project): Promise<LiveView> {
  const { id, folder, live } = project;
  const [releases, problems, fixing, { look }, head] = await Promise.all([
    listReleases({ projectId: id, take: mostReleases }),
    listLiveProblems(id),
    listFixingGoals(id),
    readLookout(id),
    resolveCommit(folder, "HEAD").catch(() => null),
  ]);
  const [latest] = releases;
  // One that sent nothing left the site as the one before it did.
  const lastSent = releases.find(
    (release) =>
      release.plan.url === live.url && release.ending !== "not-published" && !release.progress.published?.sentNothing,
  );
  return {
    releases: releases.map((release) => ({
      id: release.id,
      state: release.state,
      seen: release.seen,
      when: whenWords(release.createdAt),
      status: releaseStatus(release),
      bars: release.progress.bars,
      canRollBack: release === latest && canRollBack(release),
      changesDatabase: release.plan.changesDatabase,
      canLookAgain: release === latest && release.ending === "not-shown",
      canVouch: release === latest && canVouchFor(release),
      heldBack: viewHeld(release.progress.heldBack, release, project),
      stoppedBy: viewHeld(release.progress.stoppedBy, release, project),
      ...releaseReport(release),
    })),
    hasNews: latest && isUnderWay(latest) ? null : !lastSent || !head || liveCommitOf(lastSent) !== head,
    replaced: await viewReplaced(id),
    look: look && {
      when: whenWords(new Date(look.at)),
      sentence: look.figures && figuresSentence(look.figures),
      logProblem: look.logProblem,
    },
    problems: problems.map((problem) => {
      const goal = fixing.get(problem.id);
      return {
        id: problem.id,
        state: problem.state,
        title: problemTitle(problem),
        said: isOurFinding(problem) ? null : problem.subject,
        details: problem.details === problem.subject ? "" : problem.details,
        seen: `Seen ${count(problem.count, "time")}. Last seen: ${whenWords(problem.lastAt)}.`,
        goal: goal ? { id: goal.goalId, accepted: goal.accepted } : null,
      };
    }),
    calls: webhookSecrets.read(id) ? await tallyTriggers(id, new Date(Date.now() - weekMs)) : null,
  };
}

export async function viewPublish(project: Project): Promise<Result<PublishView>> {
  const planned = await planRelease(project, project.live);
  if (!planned.ok) return planned;
  const plan = planned.value;
  const [{ need }, privateFiles, media] = await Promise.all([
    appNeeds(project.folder),
    privateFilesIn(project, plan.commit),
    findMedia(project.folder, plan.commit),
  ]);
  const unfit = cannotRun(plan.host, need);
  if (unfit) return unfit;
  const goals = (await goalsReleased(project, plan)).map(({ goal }) => goal);
  const titles = (inApp: boolean): string[] =>
    goals.filter((goal) => isInApp(goal) === inApp).map(({ text }) => goalTitle(text));
  return ok({
    plan,
    approval: approvalOf(plan, await latestRelease(project.id)),
    takes: hosts[plan.host].takes,
    privateFiles,
    media,
    added: titles(true),
    removed: titles(false),
    files: plan.goBackTo ? (await changedFiles(project.folder, plan.goBackTo, plan.commit)).length : null,
  });
}
