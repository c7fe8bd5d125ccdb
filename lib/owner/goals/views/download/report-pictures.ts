import type { Report } from "../../../../engine/report/report";
import { findPicture } from "../../../../store/projects/pictures";
import type { Embedded } from "./report-file-proof";

/** Every picture that a report may show, ready to go inside the one file. */
export async function embedPictures({ criteria, promises, caught, gates }: Report): Promise<Embedded> {
  const broken = promises.each.filter(({ standing }) => standing === "broken");
  const shown = [
    ...criteria.flatMap(({ before, after, latestTry }) => [before, latestTry ?? after]),
    ...broken.flatMap(({ before, run }) => [before, run]),
    ...[...gates, ...caught.flatMap(({ verdicts }) => verdicts)].flatMap(({ findings }) => findings),
  ];
  const embedded: Embedded = new Map();
  for (const id of new Set(shown.flatMap((each) => each?.picture ?? []))) {
    const picture = await findPicture(id);
    if (picture) embedded.set(id, `data:${picture.mediaType};base64,${picture.base64}`);
  }
  return embedded;
}
