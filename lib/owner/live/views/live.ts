import { isInApp } from "../../../domain/goals/reversal";
import type { HeldBack } from "../../../domain/live/held-back";
import { isOurFinding, type LiveProblem, textsOf } from "../../../domain/live/live-problem";
import { type Bar, isUnderWay, liveCommitOf, type Release, type ReleasePlan } from "../../../domain/live/release";
import type { Fate } from "../../../domain/live/trigger";
import type { Problem, Result } from "../../../domain/problem";
import { ok } from "../../../domain/problem";
import type { Project } from "../../../domain/projects/project";
import { changedFiles } from "../../../git/changes";
import { resolveCommit } from "../../../git/git";
import { ifWorseSentence } from "../../../policy/in-force/if-worse";
import { goalsReleased } from "../../../release/goals-released";
import { cannotRun, hostOf } from "../../../release/hosts";
import type { Host } from "../../../release/hosts/host";
import { appNeeds } from "../../../release/online/app-needs";
import { planRelease } from "../../../release/plan-release";
import { mediaFor, releaseBefore, replacedMedia } from "../../../release/release-media";
import { listFixingGoals } from "../../../store/goals/fixing-goals";
import { tallyLosses } from "../../../store/home/losses";
import { webhookSecrets } from "../../../store/home/secrets";
import { listLiveProblems } from "../../../store/live/live-problems";
import { readLookout } from "../../../store/live/lookouts";
import { latestRelease, listReleases } from "../../../store/live/releases";
import { tallyTriggers } from "../../../store/live/triggers";
import { count } from "../../../wording/count";
import { figuresSentence, flawSentence } from "../../../wording/live/figures";
import { droppedSentence, problemTitle, unkeptSentence } from "../../../wording/live/problems";
import { type ReleaseReport, releaseReport } from "../../../wording/live/release-report";
import { type ReleaseStatus, releaseStatus } from "../../../wording/live/release-status";
import { goalTitle } from "../../rows";
import { policyOf } from "../../rules/views/in-force";
import { whenWords } from "../../when-words";
import { approvalOf, canRollBack, canVouchFor } from "../publish";
import { type HeldView, privateFilesIn, type ReplacedView, viewHeld, viewReplaced } from "./held-files";

export type ReleaseView = Pick<Release, "id" | "state" | "seen"> &
  ReleaseReport & {
    when: string;
    status: ReleaseStatus;
    /** Its address, where that is no longer the live site's. */
    elsewhere: string | null;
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
  said: string[];
  unkept: string | null;
  seen: string;
  goal: { id: string; accepted: boolean } | null;
};

export type LiveView = {
  /** For a release with a good one before it. */
  ifWorse: string;
  releases: ReleaseView[];
  /** Whether the app's last saved version is other than what is live. Null while a release is under way. */
  hasNews: boolean | null;
  look: { when: string; sentence: string | null; flaws: string[]; logProblem: Problem | null } | null;
  problems: ProblemView[];
  replaced: ReplacedView[];
  /** What the bounds on a flood have cost in the last seven days. */
  dropped: string | null;
  /** For the last seven days. Null with no webhook. */
  calls: Record<Fate | "waiting", number> | null;
};

export type PublishView = {
  plan: ReleasePlan;
  approval: string;
  ifWorse: string;
  added: string[];
  removed: string[];
  files: number | null;
  takes: Host["takes"];
  privateFiles: HeldBack[];
  media: string[];
  /** Used by a page, but only in our copy of what the last good release sent. */
  goneMedia: string[];
  /** Someone else's files in the served folder, which the owner has let us replace. */
  replacing: string[];
  /** The latest release, if it was rolled back. */
  rolledBack: string | null;
};

const mostReleases = 10;
const weekMs = 6 * 24 * 60 * 60_000;

export async function viewLive(project: Project): Promise<LiveView> {
  const { id, name, folder, live } = project;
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
  const isLive =
    lastSent && head && liveCommitOf(lastSent) === head && (await replacedMedia(folder, lastSent)).length === 0;
  return {
    ifWorse: ifWorseSentence({ hasGoodVersion: true, changesDatabase: false }, name, await policyOf(id)),
    releases: releases.map((release) => ({
      id: release.id,
      state: release.state,
      seen: release.seen,
      when: whenWords(release.createdAt),
      status: releaseStatus(release),
      elsewhere: live.url && live.url !== release.plan.url ? release.plan.url : null,
      bars: release.progress.bars,
      canRollBack: release === latest && canRollBack(release),
      changesDatabase: release.plan.changesDatabase,
      canLookAgain: release === latest && release.ending === "not-shown",
      canVouch: release === latest && canVouchFor(release),
      heldBack: viewHeld(release.progress.heldBack, release, project),
      stoppedBy: viewHeld(release.progress.stoppedBy, release, project),
      ...releaseReport(release),
    })),
    hasNews: latest && isUnderWay(latest) ? null : !isLive,
    replaced: await viewReplaced(id),
    look: look && {
      when: whenWords(new Date(look.at)),
      sentence: look.figures && figuresSentence(look.figures),
      flaws: look.figures?.sights?.flaws.filter(({ flaw }) => flaw !== "unjudged").map(flawSentence) ?? [],
      logProblem: look.logProblem,
    },
    problems: problems.map((problem) => {
      const goal = fixing.get(problem.id);
      return {
        id: problem.id,
        state: problem.state,
        title: problemTitle(problem),
        said: isOurFinding(problem) ? [] : textsOf(problem),
        unkept: unkeptSentence(problem),
        details: isOurFinding(problem) ? problem.details : "",
        seen: `Seen ${count(problem.count, "time")}. Last seen: ${whenWords(problem.lastAt)}.`,
        goal: goal ? { id: goal.goalId, accepted: goal.accepted } : null,
      };
    }),
    dropped: droppedSentence(await tallyLosses(id, new Date(Date.now() - weekMs))),
    calls: webhookSecrets.read(id) ? await tallyTriggers(id, new Date(Date.now() - weekMs)) : null,
  };
}

export async function viewPublish(project: Project): Promise<Result<PublishView>> {
  const planned = await planRelease(project, project.live);
  if (!planned.ok) return planned;
  const plan = planned.value;
  const { need, parts } = await appNeeds(project.folder);
  const unfit = cannotRun(hostOf(plan), need);
  if (unfit) return unfit;
  const isServedAsWritten = need === "files" && !parts.some(({ commands }) => commands.build);
  const [privateFiles, media, good, latest] = await Promise.all([
    privateFilesIn(project, plan.commit, isServedAsWritten ? "visitors" : "host"),
    mediaFor(project, plan, plan.commit),
    releaseBefore(project.id, plan),
    latestRelease(project.id),
  ]);
  const changed = plan.goBackTo && [
    ...(await changedFiles(project.folder, plan.goBackTo, plan.commit)),
    ...(await replacedMedia(project.folder, good)),
  ];
  const goals = (await goalsReleased(project, plan)).map(({ goal }) => goal);
  const titles = (inApp: boolean): string[] =>
    goals.filter((goal) => isInApp(goal) === inApp).map(({ text }) => goalTitle(text));
  const wayBack = { hasGoodVersion: plan.goBackTo !== null, changesDatabase: plan.changesDatabase };
  return ok({
    plan,
    ifWorse: ifWorseSentence(wayBack, project.name, await policyOf(project.id)),
    approval: approvalOf(plan, latest),
    rolledBack: latest?.progress.revert ? latest.id : null,
    takes: hostOf(plan).takes,
    privateFiles,
    media: media.flatMap(({ path, place }) => (place === project.folder ? path : [])),
    goneMedia: media.flatMap(({ path, place }) => (place === project.folder ? [] : path)),
    replacing: latest
      ? viewHeld(latest.progress.stoppedBy, latest, project).flatMap(({ path, why, leave }) =>
          why === "theirs" && leave ? path : [],
        )
      : [],
    added: titles(true),
    removed: titles(false),
    files: changed ? changed.length : null,
  });
}
