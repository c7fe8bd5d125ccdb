import type { LiveVersion } from "../../domain/live/measurement";
import type { SiteGlimpse, VersionSigns } from "../../domain/live/version-signs";

/** Whether the site serves the version of the clues. Only a sign says that it does: a command that ended well is none. */
export function whichVersion({ clues, before }: VersionSigns, now: SiteGlimpse): LiveVersion {
  const files = clues.files.map((file, index) => {
    const [is, was] = [now.files[index], before.map((each) => each.files[index])];
    return {
      ...file,
      is,
      isRight: is === file.digest,
      wasRight: was.includes(file.digest),
      isAsBefore: was.includes(is),
    };
  });
  const isPage = ({ path }: { path: string }): boolean => /\.html?$/i.test(path);
  // A host may rewrite what it serves, so a file that merely differs from ours says nothing.
  const isStale = files.some(
    (file) =>
      file.isChanged &&
      file.digest &&
      !file.isRight &&
      file.isAsBefore &&
      (file.is || (file.is === null && isPage(file))),
  );
  const hasTurned = files.some(({ isRight, wasRight, digest }) => isRight && !wasRight && (digest || now.isUp));
  const isAllOurs =
    files.some(({ isRight, digest }) => isRight && digest) &&
    files.every((file) => file.isRight || (file.is === null && !file.isChanged && !isPage(file)));
  const hasSign = hasTurned || now.namesCommit || hasOwnWords({ clues, before }, now) || hasNewCode(before, now);
  if (isStale) return hasSign ? "part" : "old";
  return hasSign || isAllOurs || (clues.isRepeat && files.length === 0) ? "new" : "unknown";
}

/** Words that this version added have come, or words that it removed have gone. */
function hasOwnWords({ clues, before }: VersionSigns, now: SiteGlimpse): boolean {
  const [shown, ...earlier] = [now, ...before].map(({ phrases }) => new Set(phrases));
  return (
    now.isUp &&
    (clues.added.some((phrase) => shown?.has(phrase) && !earlier.some((each) => each.has(phrase))) ||
      clues.removed.some((phrase) => !shown?.has(phrase) && earlier.every((each) => each.has(phrase))))
  );
}

/** The pages load a script or style sheet that they did not load before, on a site where those stay as they are. */
function hasNewCode(before: SiteGlimpse[], now: SiteGlimpse): boolean {
  const [first] = before;
  const isSteady = before.every(({ isUp, code }) => isUp && code.toSorted().join() === first?.code.toSorted().join());
  return isSteady && now.code.some((digest) => !first?.code.includes(digest));
}
