import type { Sighting } from "../../domain/secrets/sighting";
import type { Place } from "./place-of";

const counted: Record<Place, Sighting["certainty"][]> = {
  live: ["certain", "likely", "possible"],
  template: ["certain", "likely"],
  sample: ["certain"],
};

/** Whether a sighting is a real secret, given where it stands. In code, a bare word is most often a variable's name. */
export function isCounted({ isBare, certainty, label }: Sighting, place: Place, isCode: boolean): boolean {
  if (isBare && isCode && (certainty !== "likely" || /[a-z]/.test(label))) return false;
  return counted[place].includes(certainty);
}
