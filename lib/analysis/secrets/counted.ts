import type { SecretSighting } from "../../domain/secrets/sighting";
import type { FilePurpose } from "./place-of";

const counted: Record<FilePurpose, SecretSighting["certainty"][]> = {
  live: ["certain", "likely", "possible"],
  template: ["certain", "likely"],
  sample: ["certain"],
};

/** Whether a sighting is a real secret, given where it stands. In code, a bare word is most often a variable's name. */
export function isCounted({ isBare, certainty, label }: SecretSighting, place: FilePurpose, isCode: boolean): boolean {
  if (isBare && isCode && (certainty !== "likely" || /[a-z]/.test(label))) return false;
  return counted[place].includes(certainty);
}
