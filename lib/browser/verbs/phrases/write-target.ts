import { isAccountWords } from "./account-words";
import type { PagePlace, StepTarget, TargetReading } from "./target";

const ordinals = ["first", "second", "third", "fourth", "fifth"];

export function writeReading({ name, kind, nth, places }: TargetReading): string {
  const ordinal = nth && (ordinals[nth - 1] ?? "last");
  return [(kind || nth) && "the", ordinal, writeText(name), kind, writePlaces(places)].filter(Boolean).join(" ");
}

/** In quotes, unless it stands for a value of the test account. */
export function writeText(text: string): string {
  return isAccountWords(text) ? text : `"${text}"`;
}

export function targetOf(reading: TargetReading): StepTarget {
  return { words: writeReading(reading), readings: [reading] };
}

export function writePlaces(places: PagePlace[]): string {
  return places.map(writePlace).join(" ");
}

function writePlace({ name, row }: PagePlace): string {
  // Without its quotes, “the download” is a file.
  const isPlain = /^(?!download$)[\p{L}\p{N}]+$/iu.test(name);
  return row ? `in the row for ${writeText(name)}` : `in the ${isPlain ? name : writeText(name)}`;
}
