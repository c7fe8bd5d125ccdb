import type { Measurement, Thresholds } from "../../domain/live/measurement";
import { figuresOf } from "../../domain/live/site-figures";
import { measure } from "./measure";
import type { Probe } from "./probe";

const longestSpanMs = 20_000;

/** An outage during the baseline would excuse a bad release, so one with many failures is taken again, and the better counts. */
export async function measureBaseline(probe: Probe, watchMs: number, { errorRise }: Thresholds): Promise<Measurement> {
  const spanMs = Math.min(watchMs / 10, longestSpanMs);
  const first = await measure(probe, { spanMs });
  if (failedShare(first) < errorRise) return first;
  await probe.wait(spanMs);
  const second = await measure(probe, { spanMs });
  return failedShare(second) < failedShare(first) ? second : first;
}

function failedShare(measured: Measurement): number {
  const { signal, failed, requests } = figuresOf(measured);
  return signal === "up" ? failed / requests : 1;
}
