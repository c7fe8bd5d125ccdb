import { readFile, writeFile } from "node:fs/promises";
import type { LiveVersion, Measurement, Round, Validation } from "../domain/live/measurement";
import type { Bar } from "../domain/live/release";
import { brokenPages, hitsOnWorkingPages, usualMs } from "../domain/live/site-figures";
import { type Clues, signsSchema, type VersionSigns } from "../domain/live/version-signs";
import type { ReleaseContext } from "./context";
import { whichVersion } from "./judging/which-version";
import { signsFile } from "./release-folder";
import { liveProbe } from "./site/live-probe";
import { measureBaseline } from "./site/measure-baseline";
import type { Probe } from "./site/probe";
import { validate } from "./site/validate";
import { addressOf, glimpse } from "./version/glimpse";

/** Notes what the site shows of these clues now. The first time for a version, its clues are given. */
export async function noteSigns(context: ReleaseContext, fresh?: Clues): Promise<void> {
  const { release, signal } = context;
  const { clues, before } = fresh ? { clues: fresh, before: [] } : ((await readSigns(context)) ?? {});
  if (!clues || !before) return;
  const signs: VersionSigns = { clues, before: [...before, await glimpse(release.plan, clues, signal)] };
  await writeFile(signsFile(release.id), JSON.stringify(signs));
}

export async function takeBaseline(context: ReleaseContext): Promise<{ baseline: Measurement; bars: Bar[] }> {
  const { watchSeconds, thresholds } = context.release.plan;
  const baseline = await measureBaseline(probeFor(context, await readSigns(context)), watchSeconds * 1000, thresholds);
  return { baseline, bars: baseline.rounds.map((round) => barOf("before", round, baseline)) };
}

/** Compares the site with the baseline, and finds which version it serves. After a crash, the whole watch is held again. */
export async function watchSite(
  context: ReleaseContext,
  phase: Bar["phase"],
  seconds: number,
  waitSeconds: number,
): Promise<Validation> {
  const { release, signal, save } = context;
  const { plan, progress } = release;
  const { baseline } = progress;
  if (!baseline) throw new Error("The release has no baseline.");
  const signs = await readSigns(context);
  const probe = probeFor(context, signs);
  const versionNow = async (): Promise<LiveVersion> =>
    signs ? whichVersion(signs, await glimpse(plan, signs.clues, signal)) : "unknown";
  const watch = (): ReturnType<typeof validate> => {
    const bars = progress.bars.filter((bar) => bar.phase !== phase);
    const onRound = async (round: Round): Promise<void> => {
      bars.push(barOf(phase, round, baseline));
      await save({ progress: { bars } });
    };
    return validate(
      probe,
      { baseline, thresholds: plan.thresholds, metric: plan.metric },
      { watchMs: seconds * 1000, onRound },
    );
  };

  await probe.wait(waitSeconds * 1000);
  const first = await versionNow();
  const watched = await watch();
  const version = first === "new" ? first : await versionNow();
  // The new version came in the middle of the watch, which was then partly of the old one.
  const cameLate = first !== "new" && version === "new" && watched.worse.length === 0;
  return { ...(cameLate ? await watch() : watched), version };
}

function probeFor({ release: { plan, progress }, signal }: ReleaseContext, signs: VersionSigns | null): Probe {
  const changed = signs?.clues.files
    .filter(({ isChanged }) => isChanged)
    .map(({ path }) => addressOf(plan.url, path).pathname);
  return liveProbe(plan, signal, {
    changed,
    known: progress.baseline ? (progress.baseline.sights?.flaws ?? []) : undefined,
  });
}

/** Null once they are gone, as after a restore. */
function readSigns({ release }: ReleaseContext): Promise<VersionSigns | null> {
  return readFile(signsFile(release.id), "utf8")
    .then((text) => signsSchema.parse(JSON.parse(text)))
    .catch(() => null);
}

/** A page that was broken all along is no news, and would hide what is. */
function barOf(phase: Bar["phase"], round: Round, baseline: Measurement): Bar {
  const broken = brokenPages(baseline);
  const hits = hitsOnWorkingPages([round], broken.length < baseline.pages.length ? broken : []);
  return { phase, requests: hits.length, failed: hits.filter(({ good }) => !good).length, ms: usualMs(hits) };
}
