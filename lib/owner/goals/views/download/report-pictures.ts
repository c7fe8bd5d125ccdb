import type { Report } from "../../../../engine/report/report";
import { findPicture } from "../../../../store/projects/pictures";
import type { Embedded } from "./report-file-proof";

/** Every picture that a report may show, ready to go inside the one file. */
export async function embedPictures({ criteria, promises, caught, gates, alsoChanged }: Report): Promise<Embedded> {
  const broken = promises.each.filter(({ standing }) => standing === "broken");
  const runs = [
    ...criteria.flatMap(({ before, after, latestTry }) => [before, latestTry ?? after]),
    ...broken.flatMap(({ before, run }) => [before, run]),
  ];
  const findings = [...gates, ...caught.flatMap(({ verdicts }) => verdicts)].flatMap((verdict) => verdict.findings);
  const pairs = [...alsoChanged, ...criteria.flatMap(({ pagePairs }) => pagePairs)];
  const shown = [
    ...runs.flatMap((run) => [run?.picture, ...(run?.replay ?? [])]),
    ...findings.flatMap(({ picture, pictureBefore }) => [picture, pictureBefore]),
    ...pairs.flatMap(({ before, after }) => [before, after]),
  ];
  const embedded: Embedded = new Map();
  for (const id of new Set(shown.flatMap((each) => each ?? []))) {
    const picture = await findPicture(id);
    if (picture) embedded.set(id, `data:${picture.mediaType};base64,${picture.base64}`);
  }
  return embedded;
}
