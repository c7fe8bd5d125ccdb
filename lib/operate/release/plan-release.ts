import type { LiveSettings } from "../../model/live-settings";
import { usualThresholds } from "../../model/measurement";
import { fail, ok, type Result } from "../../model/problem";
import type { Project } from "../../model/project";
import { goodCommitOf, type ReleasePlan, sentCommitOf } from "../../model/release";
import { latestGoodRelease, listReleases } from "../../store/releases";
import { areasInChange } from "../../triage/blast-radius";
import { addedLines, changedFiles } from "../../workspace/changes";
import { currentBranch, resolveCommit } from "../../workspace/git";
import { livePromises } from "../site/live-promises";
import { hosts } from "./hosts";

/** What publishing the project's last saved version would mean, with every threshold fixed. Records nothing. */
export async function planRelease({ id, folder }: Project, settings: LiveSettings): Promise<Result<ReleasePlan>> {
  const { publishing, url, health, metric, waitSeconds, watchSeconds } = settings;
  if (!publishing || !url) return fail("We do not know how to publish this app yet.", "Set that up first.");
  const commit = await resolveCommit(folder, "HEAD").catch(() => null);
  if (!commit) return fail("We cannot find a saved version of your app.", "Check that its folder is still there.");
  const good = await latestGoodRelease(id, url);
  const goodCommit = good && goodCommitOf(good);
  const goBackTo = goodCommit && (await resolveCommit(folder, goodCommit));
  const [sent] = (await listReleases({ projectId: id, url, take: 20 })).flatMap(
    (release) => sentCommitOf(release) ?? [],
  );
  const { host, answers } = publishing;
  return ok({
    commit,
    target: await currentBranch(folder),
    goBackTo,
    sentBefore: sent ? await resolveCommit(folder, sent) : null,
    changesDatabase: goBackTo !== null && (await changesDatabase(folder, goBackTo, commit)),
    host,
    answers,
    command: hosts[host].commandDetails(answers),
    url,
    health,
    metric,
    waitSeconds,
    watchSeconds,
    thresholds: usualThresholds,
    ...(await livePromises(id)),
  });
}

async function changesDatabase(folder: string, from: string, to: string): Promise<boolean> {
  for (const { path } of await changedFiles(folder, from, to)) {
    const file = { path, addedLines: await addedLines(folder, from, to, path) };
    if (areasInChange([file]).includes("migrations")) return true;
  }
  return false;
}
