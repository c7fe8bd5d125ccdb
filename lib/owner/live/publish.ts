import { createHash } from "node:crypto";
import { actions } from "../../domain/actions/action-table";
import type { DeedName } from "../../domain/deed";
import {
  ended,
  isUnderWay,
  type Release,
  type ReleaseChange,
  type ReleasePlan,
  rollingBack,
} from "../../domain/live/release";
import { fail, ok, type Result } from "../../domain/problem";
import { redact } from "../../domain/secrets/redact";
import { act } from "../../policy/approvals/act";
import { recordDeed } from "../../policy/approvals/record-deed";
import { planRelease } from "../../release/plan-release";
import { appendAudit } from "../../store/audit/audit";
import { transact } from "../../store/database/database";
import { changeRelease, findRelease, insertRelease, latestRelease } from "../../store/live/releases";
import { findProject } from "../../store/projects/projects";
import { inPerson } from "../in-person";
import { projectNotFound } from "../projects/new/create-project";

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
  return hasWayBack && !isUnderWay(release) && ending !== "rolled-back" && mayBeLive(release);
}

/** Of a release that never reached the site there is nothing to roll back, and its work would only leave the owner's app. */
function mayBeLive({ ending, progress: { published, after, superseded } }: Release): boolean {
  if (ending === "not-published" || published?.sentNothing || superseded) return false;
  if (ending === "command-failed") return after?.version === "new" || after?.version === "part";
  return ending !== "not-shown" || after?.version !== "old";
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

/** For a host that was slow. The site is watched afresh, and rolled back if it is worse, as the owner's yes said. */
export function lookAgain(releaseId: string): Promise<Result> {
  return answerUnseen(releaseId, "look-for-release", () => ({ state: "watching", ending: null }));
}

/** Some changes show on no page that a stranger can read, and then only the owner can tell. */
export function vouchFor(releaseId: string): Promise<Result> {
  return answerUnseen(releaseId, "vouch-for-release", (release) =>
    canVouchFor(release) ? ended("kept", { vouched: true }) : null,
  );
}

export function canVouchFor({ ending, progress }: Release): boolean {
  return ending === "not-shown" && progress.after?.version !== "old";
}

function answerUnseen(
  releaseId: string,
  answer: DeedName,
  decide: (release: Release) => ReleaseChange | null,
): Promise<Result> {
  return change(releaseId, async (release) => {
    const isOpen = release.ending === "not-shown" && (await latestRelease(release.projectId))?.id === releaseId;
    const decided = isOpen ? decide(release) : null;
    if (decided) await recordDeed({ projectId: release.projectId, goalId: null }, answer, { release: releaseId });
    return decided;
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
