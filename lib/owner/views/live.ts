import { isOurFinding, type LiveProblem, textsOf } from "../../model/live-problem";
import type { Problem, Result } from "../../model/problem";
import { ok } from "../../model/problem";
import type { Project } from "../../model/project";
import { type Bar, goodCommitOf, isUnderWay, type Release, type ReleasePlan } from "../../model/release";
import { isInApp } from "../../model/reversal";
import type { Fate } from "../../model/trigger";
import { goalsReleased } from "../../operate/release/goals-released";
import { planRelease } from "../../operate/release/plan-release";
import { listFixingGoals } from "../../store/fixing-goals";
import { listLiveProblems } from "../../store/live-problems";
import { readLookout } from "../../store/lookouts";
import { tallyLosses } from "../../store/losses";
import { latestRelease, listReleases } from "../../store/releases";
import { webhookSecrets } from "../../store/secrets";
import { tallyTriggers } from "../../store/triggers";
import { count } from "../../words/count";
import { ifWorseSentence } from "../../words/in-force/if-worse";
import { figuresSentence } from "../../words/live/figures";
import { droppedSentence, problemTitle, unkeptSentence } from "../../words/live/problems";
import { type ReleaseReport, releaseReport } from "../../words/live/release-report";
import { type ReleaseStatus, releaseStatus } from "../../words/live/release-status";
import { changedFiles } from "../../workspace/changes";
import { resolveCommit } from "../../workspace/git";
import { approvalOf, canRollBack } from "../live/publish";
import { policyOf } from "./in-force";
import { goalTitle } from "./rows";
import { whenWords } from "./when-words";

export type ReleaseView = Pick<Release, "id" | "state" | "seen"> &
  ReleaseReport & { when: string; status: ReleaseStatus; bars: Bar[]; canRollBack: boolean; changesDatabase: boolean };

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
  look: { when: string; sentence: string | null; logProblem: Problem | null } | null;
  problems: ProblemView[];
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
};

const mostReleases = 10;
const weekMs = 6 * 24 * 60 * 60_000;

export async function viewLive({ id, name, folder }: Project): Promise<LiveView> {
  const [releases, problems, fixing, { look }, head] = await Promise.all([
    listReleases({ projectId: id, take: mostReleases }),
    listLiveProblems(id),
    listFixingGoals(id),
    readLookout(id),
    resolveCommit(folder, "HEAD").catch(() => null),
  ]);
  const [latest] = releases;
  return {
    ifWorse: ifWorseSentence({ hasGoodVersion: true, changesDatabase: false }, name, await policyOf(id)),
    releases: releases.map((release) => ({
      id: release.id,
      state: release.state,
      seen: release.seen,
      when: whenWords(release.createdAt),
      status: releaseStatus(release),
      bars: release.progress.bars,
      canRollBack: release === latest && canRollBack(release),
      changesDatabase: release.plan.changesDatabase,
      ...releaseReport(release),
    })),
    hasNews: latest && isUnderWay(latest) ? null : !latest || goodCommitOf(latest) !== head,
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
  const goals = (await goalsReleased(project, plan)).map(({ goal }) => goal);
  const titles = (inApp: boolean): string[] =>
    goals.filter((goal) => isInApp(goal) === inApp).map(({ text }) => goalTitle(text));
  const wayBack = { hasGoodVersion: plan.goBackTo !== null, changesDatabase: plan.changesDatabase };
  return ok({
    plan,
    ifWorse: ifWorseSentence(wayBack, project.name, await policyOf(project.id)),
    approval: approvalOf(plan, await latestRelease(project.id)),
    added: titles(true),
    removed: titles(false),
    files: plan.goBackTo ? (await changedFiles(project.folder, plan.goBackTo, plan.commit)).length : null,
  });
}
