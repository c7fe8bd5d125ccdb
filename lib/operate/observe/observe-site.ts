import { isOurFinding, type Sighting } from "../../model/live-problem";
import type { BrokenPage, Figures, Measurement } from "../../model/measurement";
import type { Project } from "../../model/project";
import { transact } from "../../store/database";
import { listLiveProblems, markLiveProblem, recordSightings } from "../../store/live-problems";
import { readLookout, updateLookout } from "../../store/lookouts";
import { failuresForBroken, figuresOf, hitsByPage } from "../../supervision/site-figures";
import { liveProbe } from "../site/live-probe";
import { livePromises } from "../site/live-promises";
import { measure } from "../site/measure";

const pauseMs = 2000;
const manyErrors = { share: 0.1, least: 4 };

/** Visits each page of the live site, and tries its promises. Trouble counts only if a second visit finds some too. */
export async function observeSite({ id, live: { url, health } }: Project, signal: AbortSignal): Promise<void> {
  if (!url) return;
  const probe = liveProbe({ url, health, metric: null, ...(await livePromises(id)) }, signal);
  const look = async (): Promise<Figures> => figuresOf(await measure(probe, { spanMs: 0, until: isEveryPageSettled }));
  const first = await look();
  if (sightingsIn(first, (await readLookout(id)).held ?? []).length === 0) return noteFigures(id, first);
  await probe.wait(pauseMs);
  await noteFigures(id, await look());
}

/** Records what a measurement found, and closes the findings that it no longer makes. */
export function noteFigures(projectId: string, figures: Figures): Promise<void> {
  return transact(async () => {
    const { held, look } = await readLookout(projectId);
    const green = figures.promises.filter(({ outcome }) => outcome === "green").map(({ text }) => text);
    await updateLookout(projectId, {
      held: [...new Set([...(held ?? []), ...green])],
      look: { at: Date.now(), figures, logProblem: look?.logProblem ?? null },
    });
    const seen = await recordSightings(projectId, sightingsIn(figures, held ?? []));
    if (figures.signal !== "up") return;
    const unchecked = figures.promises.filter(({ outcome }) => outcome === "could-not-check").map(({ text }) => text);
    for (const problem of await listLiveProblems(projectId)) {
      const isOver = isOurFinding(problem) && !seen.includes(problem.id) && !unchecked.includes(problem.subject);
      if (isOver && problem.state === "open") await markLiveProblem(projectId, problem.id, { state: "gone" });
    }
  });
}

function sightingsIn({ signal, requests, failed, broken, promises }: Figures, held: string[]): Sighting[] {
  const sighting = (kind: Sighting["kind"], subject: string, details: string): Sighting => ({
    kind,
    subject,
    signature: subject,
    details,
    count: 1,
  });
  const pageDetails = ({ path, status }: BrokenPage): string => `GET ${path}: ${status ?? "no answer"}`;
  const errorDetails = `${failed} of ${requests} requests failed.`;
  if (signal !== "up") return signal === "down" ? [sighting("down", "", broken.map(pageDetails).join("\n"))] : [];
  return [
    ...broken.map((page) => sighting("page", page.path, pageDetails(page))),
    ...(failed >= Math.max(manyErrors.least, requests * manyErrors.share)
      ? [sighting("errors", "", errorDetails)]
      : []),
    ...promises
      .filter(({ text, outcome }) => outcome === "red" && held.includes(text))
      .map(({ text }) => sighting("promise", text, "")),
  ];
}

function isEveryPageSettled({ rounds, pages }: Measurement): boolean {
  const byPage = hitsByPage(rounds);
  return pages.every((path) => {
    const hits = byPage.get(path) ?? [];
    return hits.length >= failuresForBroken || hits.some(({ good }) => good);
  });
}
