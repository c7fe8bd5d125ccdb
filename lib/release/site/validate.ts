import { homePath, type Measurement, type Regression, type Validation } from "../../domain/live/measurement";
import { figuresOf } from "../../domain/live/site-figures";
import { findRegressions, type Yardstick } from "../judging/find-regressions";
import { leastRounds, type Measuring, measure, requestsInRound } from "./measure";
import type { Probe } from "./probe";

/** A fault that comes a third time is no hiccup, though it goes away in between. */
const mostBlips = 2;
const leastAnswers = (leastRounds * requestsInRound) / 2;
const restarting = [null, 502, 503, 504];

/** Which version was measured is another question. */
type Verdict = Omit<Validation, "version">;
type Watching = Pick<Measuring, "onRound"> & { watchMs: number };

/** Watches the site. As soon as it looks worse, it is measured afresh after a pause, and only what holds then counts. */
export async function validate(probe: Probe, yardstick: Yardstick, { watchMs, onRound }: Watching): Promise<Verdict> {
  await outwaitRestart(probe, clamp(watchMs, 5000, 60_000));
  const deadline = probe.now() + watchMs;
  const pauseMs = clamp(watchMs / 10, 500, 30_000);
  const worseIn = (measured: Measurement): Regression[] => findRegressions(measured, yardstick);

  const scares: Regression["kind"][] = [];

  for (let blips = 0; ; blips++) {
    const verdictOn = (measured: Measurement): Verdict => {
      const figures = figuresOf(measured);
      const isThin = figures.signal === "up" && measured.rounds.flatMap(({ hits }) => hits).length < leastAnswers;
      return {
        figures: isThin ? { ...figures, signal: "silent" } : figures,
        worse: worseIn(measured),
        blips,
      };
    };
    let looksWorse: Measurement | undefined;
    const until = (soFar: Measurement): boolean => {
      if (worseIn(soFar).length > 0) looksWorse = { ...soFar };
      return looksWorse !== undefined;
    };
    const watched = await measure(probe, { spanMs: Math.max(0, deadline - probe.now()), until, onRound });
    if (!looksWorse && worseIn(watched).length === 0) return verdictOn(watched);

    await probe.wait(pauseMs);
    const again = await measure(probe, { spanMs: pauseMs, onRound });
    const scare = worseIn(looksWorse ?? watched).map(faultOf);
    if (worseIn(again).some((worse) => scare.includes(faultOf(worse)))) return verdictOn(again);
    scares.push(...new Set(scare));
    if (scare.some((fault) => scares.filter((each) => each === fault).length > mostBlips))
      return verdictOn(looksWorse ?? watched);
  }
}

/** A site that fails shows as errors one moment, and as broken pages or promises the next. */
function faultOf({ kind }: Regression): Regression["kind"] {
  return kind === "page" || kind === "flaw" || kind === "promise" ? "errors" : kind;
}

/** A server that is starting again does not answer, and its proxy says so. */
async function outwaitRestart(probe: Probe, patienceMs: number): Promise<void> {
  const deadline = probe.now() + patienceMs;
  while (probe.now() < deadline && restarting.includes((await probe.visit(homePath))?.status ?? null))
    await probe.wait(500);
}

function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}
