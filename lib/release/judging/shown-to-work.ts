import { type Figures, homePath, type Thresholds } from "../../domain/live/measurement";
import { homeFlaw } from "../../domain/live/site-figures";

/** For a site that is no worse. With no working site to compare with, only one that is wholly well counts as proven. */
export function isShownToWork(before: Figures | null, after: Figures, { errorRise }: Thresholds): boolean {
  const showsApp = (figures: Figures | null): boolean =>
    figures?.signal === "up" && Boolean(figures.sights?.opened.includes(homePath)) && !homeFlaw(figures);
  const isWhole =
    after.broken.length === 0 &&
    after.failed <= after.requests * errorRise &&
    Boolean(after.sights?.flaws.every(({ flaw }) => flaw === "unjudged"));
  return showsApp(after) && (showsApp(before) || isWhole);
}
