import type { LiveSettings } from "../domain/live/live-settings";
import { usualThresholds } from "../domain/live/measurement";
import { goodCommitOf, type ReleasePlan, sentCommitOf } from "../domain/live/release";
import { fail, ok, type Result } from "../domain/problem";
import type { Project } from "../domain/projects/project";
import { addedLines, changedFiles } from "../git/changes";
import { currentBranch, resolveCommit } from "../git/git";
import { areasInChange } from "../policy/blast-radius/blast-radius";
import { latestGoodRelease, listReleases } from "../store/live/releases";
import { hostOf } from "./hosts";
import { livePromises } from "./site/live-promises";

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
    command: hostOf(publishing).commandDetails(answers),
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
