import { isOurFinding, type ProblemSighting } from "../../domain/live/live-problem";
import type { BrokenPage, Figures, Measurement } from "../../domain/live/measurement";
import { failuresForBroken, figuresOf, hitsByPage, homeFlaw } from "../../domain/live/site-figures";
import type { Project } from "../../domain/projects/project";
import { transact } from "../../store/database/database";
import { listLiveProblems, markLiveProblem, recordSightings } from "../../store/live/live-problems";
import { readLookout, updateLookout } from "../../store/live/lookouts";
import { liveProbe } from "../site/live-probe";
import { livePromises } from "../site/live-promises";
import { measure } from "../site/measure";

const pauseMs = 2000;
const mostLooks = 3;
const manyErrors = { share: 0.1, least: 4 };

/** Visits each page of the live site, and tries its promises. A fault counts only once two looks have found it. */
export async function observeSite({ id, live: { url, health } }: Project, signal: AbortSignal): Promise<void> {
  if (!url) return;
  const probe = liveProbe({ url, health, metric: null, ...(await livePromises(id)) }, signal, {
    mostPages: 1,
    known: [],
  });
  const held = (await readLookout(id)).held ?? [];
  const earlier: ProblemSighting[] = [];
  const isConfirmed = (sighting: ProblemSighting): boolean => earlier.some((each) => isSame(each, sighting));
  for (let looks = 1; ; looks++) {
    const figures = figuresOf(await measure(probe, { spanMs: 0, until: isEveryPageSettled }));
    const found = sightingsIn(figures, held);
    if (found.every(isConfirmed) || looks === mostLooks) return noteFigures(id, figures, isConfirmed);
    earlier.push(...found);
    await probe.wait(pauseMs);
  }
}

/** Records what a measurement found, and closes the findings that it no longer makes. */
export function noteFigures(
  projectId: string,
  figures: Figures,
  counts: (sighting: ProblemSighting) => boolean = () => true,
): Promise<void> {
  return transact(async () => {
    const { held, look } = await readLookout(projectId);
    const green = figures.promises.filter(({ outcome }) => outcome === "green").map(({ text }) => text);
    await updateLookout(projectId, {
      held: [...new Set([...(held ?? []), ...green])],
      look: { at: Date.now(), figures, logProblem: look?.logProblem ?? null },
    });
    const found = sightingsIn(figures, held ?? []);
    await recordSightings(projectId, found.filter(counts));
    if (figures.signal !== "up") return;
    const unchecked = figures.promises.filter(({ outcome }) => outcome === "could-not-check").map(({ text }) => text);
    for (const problem of await listLiveProblems(projectId)) {
      const isFound = found.some((each) => isSame(each, problem));
      const isOver = isOurFinding(problem) && !isFound && !unchecked.includes(problem.subject);
      if (isOver && problem.state === "open") await markLiveProblem(projectId, problem.id, { state: "gone" });
    }
  });
}

function sightingsIn(
  { signal, requests, failed, broken, promises, sights }: Figures,
  held: string[],
): ProblemSighting[] {
  const sighting = (kind: ProblemSighting["kind"], subject: string, details: string): ProblemSighting => ({
    kind,
    subject,
    signature: subject,
    details,
    count: 1,
  });
  const pageDetails = ({ path, status }: BrokenPage): string => `GET ${path}: ${status ?? "no answer"}`;
  const errorDetails = `${failed} of ${requests} requests failed.`;
  if (signal !== "up") return signal === "down" ? [sighting("down", "", broken.map(pageDetails).join("\n"))] : [];
  const unshown = homeFlaw({ sights });
  const errors = sights?.flaws.map(({ flaw, subject }) => `${flaw} ${subject}`.trim()) ?? [];
  return [
    ...(unshown && unshown.flaw !== "unjudged" ? [sighting("down", "", errors.join("\n"))] : []),
    ...broken.map((page) => sighting("page", page.path, pageDetails(page))),
    ...(failed >= Math.max(manyErrors.least, requests * manyErrors.share)
      ? [sighting("errors", "", errorDetails)]
      : []),
    ...promises
      .filter(({ text, outcome }) => outcome === "red" && held.includes(text))
      .map(({ text }) => sighting("promise", text, "")),
  ];
}

function isSame(one: ProblemSighting, other: Pick<ProblemSighting, "kind" | "subject">): boolean {
  return one.kind === other.kind && one.subject === other.subject;
}

function isEveryPageSettled({ rounds, pages }: Measurement): boolean {
  const byPage = hitsByPage(rounds);
  return pages.every((path) => {
    const hits = byPage.get(path) ?? [];
    return hits.length >= failuresForBroken || hits.some(({ good }) => good);
  });
}
