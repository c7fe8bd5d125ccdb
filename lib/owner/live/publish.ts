import { createHash } from "node:crypto";
import { act } from "../../approvals/act";
import { recordDeed } from "../../approvals/record-deed";
import { fail, ok, type Result } from "../../model/problem";
import {
  ended,
  isUnderWay,
  type Release,
  type ReleaseChange,
  type ReleasePlan,
  rollingBack,
} from "../../model/release";
import { planRelease } from "../../operate/release/plan-release";
import { actions } from "../../policy/action-table";
import { appendAudit } from "../../store/audit";
import { transact } from "../../store/database";
import { findProject } from "../../store/projects";
import { changeRelease, findRelease, insertRelease, latestRelease } from "../../store/releases";
import { redact } from "../../words/redact";
import { projectNotFound } from "../create-project";
import { inPerson } from "../in-person";

const movedOn = fail("This release has moved on since you opened this page.", "Have a look at where it is now.");

/** Stands for a plan, and for the release that came before it, so that a page can approve one release at most. */
export function approvalOf(plan: ReleasePlan, latest: Release | null): string {
  return createHash("sha256")
    .update(JSON.stringify([plan, latest?.id]))
    .digest("hex");
}

/** The owner's yes, in person, to exactly what they were shown. It covers the rollback too. */
export async function approvePublishing(projectId: string, shown: string): Promise<Result<Release>> {
  const project = await findProject({ id: projectId });
  if (!project) return projectNotFound;
  const plan = await planRelease(project, project.live);
  if (!plan.ok) return plan;
  return transact(async () => {
    if (approvalOf(plan.value, await latestRelease(projectId)) === shown) return beginRelease(projectId, plan.value);
    return fail("Your app or its settings changed since you opened this page.", "Read the page again, then publish.");
  });
}

/** `held` keeps the release for this process to run. */
export function beginRelease(projectId: string, plan: ReleasePlan, { held = false } = {}): Promise<Result<Release>> {
  return transact(async () => {
    const latest = await latestRelease(projectId);
    if (latest && isUnderWay(latest)) return fail("Your app is being published now.", "Wait until that has ended.");
    const payload = { commit: plan.commit, url: plan.url, publishCommand: redact(plan.command) };
    const acted = await act(inPerson(actions.publish.id, projectId, payload), async () => {
      if (latest?.state === "asking") await keepLive(latest.id);
      return insertRelease(projectId, plan, { held });
    });
    if (acted.status === "done") return ok(acted.value);
    return fail("Your rules say never to publish.", "Change that rule first.", { remedy: "rules" });
  });
}

export function canRollBack(release: Release): boolean {
  const { plan, ending, progress } = release;
  // With no baseline, the old version would go out and could not be watched.
  const hasWayBack = plan.goBackTo !== null && plan.goBackTo !== plan.commit && progress.baseline !== null;
  return hasWayBack && !isUnderWay(release) && ending !== "rolled-back" && ending !== "not-published";
}

/** Only the latest release can be rolled back. */
export function rollBack(releaseId: string): Promise<Result> {
  return transact(async () => {
    const release = await findRelease(releaseId);
    if (!release || !canRollBack(release) || (await latestRelease(release.projectId))?.id !== releaseId) return movedOn;
    const action = inPerson(actions.rollBack.id, release.projectId, {
      release: releaseId,
      commit: release.plan.goBackTo,
    });
    const acted = await act(action, () => changeRelease(releaseId, rollingBack(release, true)));
    return acted.status === "done"
      ? ok()
      : fail("Your rules say never to roll back.", "Change that rule first.", { remedy: "rules" });
  });
}

/** The owner's no to a rollback. */
export function keepLive(releaseId: string): Promise<Result> {
  return change(releaseId, async ({ state, projectId }) => {
    if (state !== "asking") return null;
    await appendAudit({
      ...inPerson(actions.rollBack.id, projectId, { release: releaseId }),
      stage: "rejected",
      outcome: "",
    });
    return { ...ended("left-live"), seen: true };
  });
}

export function markReleaseSeen(releaseId: string): Promise<Result> {
  return change(releaseId, async ({ state, projectId }) => {
    if (state !== "ended") return null;
    await recordDeed({ projectId, goalId: null }, "read-release", { release: releaseId });
    return { seen: true };
  });
}

function change(releaseId: string, decide: (release: Release) => Promise<ReleaseChange | null>): Promise<Result> {
  return transact(async () => {
    const release = await findRelease(releaseId);
    const decided = release && (await decide(release));
    if (decided) await changeRelease(releaseId, decided);
    return decided ? ok() : movedOn;
  });
}
