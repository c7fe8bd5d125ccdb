import { findByName } from "./find-by-name";
import { findDisguised } from "./find-disguised";
import { findInAddresses } from "./find-in-addresses";
import { findInCalls } from "./find-in-calls";
import { findKeys } from "./find-keys";
import type { SecretSighting } from "./sighting";

/** The one search behind both `redact` and the `secrets` gate, so that what is found is also blacked out. */
export function findSecrets(text: string): SecretSighting[] {
  return withoutOverlaps(
    [findKeys, findDisguised, findInAddresses, findInCalls, findByName].flatMap((find) => find(text)),
  );
}

/** In order of place. Those that overlap become one, and the earliest in the list says what it is. */
export function withoutOverlaps(sightings: SecretSighting[]): SecretSighting[] {
  const merged: { sighting: SecretSighting; rank: number }[] = [];
  const ranked = sightings.map((sighting, rank) => ({ sighting, rank }));
  for (const next of ranked.sort((first, second) => first.sighting.start - second.sighting.start)) {
    const last = merged.at(-1);
    if (!last || next.sighting.start >= last.sighting.end) {
      merged.push(next);
      continue;
    }
    const { sighting, rank } = next.rank < last.rank ? next : last;
    const end = Math.max(last.sighting.end, next.sighting.end);
    merged[merged.length - 1] = { sighting: { ...sighting, start: last.sighting.start, end }, rank };
  }
  return merged.map(({ sighting }) => sighting);
}
