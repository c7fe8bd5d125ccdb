import type { Measurement, Round, Validation } from "../../model/measurement";
import type { Bar } from "../../model/release";
import { brokenPages, hitsOnWorkingPages, usualMs } from "../../supervision/site-figures";
import { liveProbe } from "../site/live-probe";
import { measureBaseline } from "../site/measure-baseline";
import { validate } from "../site/validate";
import type { ReleaseContext } from "./step";

export async function takeBaseline({
  release: { plan },
  signal,
}: ReleaseContext): Promise<{ baseline: Measurement; bars: Bar[] }> {
  const baseline = await measureBaseline(liveProbe(plan, signal), plan.watchSeconds * 1000, plan.thresholds);
  return { baseline, bars: baseline.rounds.map((round) => barOf("before", round, baseline)) };
}

/** Compares the site with the baseline. After a crash, the whole watch is held again. */
export async function watchSite(
  { release: { plan, progress }, signal, save }: ReleaseContext,
  phase: Bar["phase"],
  seconds: number,
): Promise<Validation> {
  const { baseline } = progress;
  if (!baseline) throw new Error("The release has no baseline.");
  const probe = liveProbe(plan, signal);
  const bars = progress.bars.filter((bar) => bar.phase !== phase);
  const onRound = async (round: Round): Promise<void> => {
    bars.push(barOf(phase, round, baseline));
    await save({ progress: { bars } });
  };
  await probe.wait(plan.waitSeconds * 1000);
  return validate(
    probe,
    { baseline, thresholds: plan.thresholds, metric: plan.metric },
    { watchMs: seconds * 1000, onRound },
  );
}

/** A page that was broken all along is no news, and would hide what is. */
function barOf(phase: Bar["phase"], round: Round, baseline: Measurement): Bar {
  const broken = brokenPages(baseline);
  const hits = hitsOnWorkingPages([round], broken.length < baseline.pages.length ? broken : []);
  return { phase, requests: hits.length, failed: hits.filter(({ good }) => !good).length, ms: usualMs(hits) };
}
