import { isAccountWords } from "./account-words";
import type { PagePlace, StepTarget, TargetReading } from "./target";

const ordinals = ["first", "second", "third", "fourth", "fifth"];

export function writeReading({ name, kind, nth, places }: TargetReading): string {
  const ordinal = nth && (ordinals[nth - 1] ?? "last");
  return [(kind || nth) && "the", ordinal, writeText(name), kind, ...places.map(writePlace)].filter(Boolean).join(" ");
}

/** In quotes, unless it stands for a value of the test account. */
export function writeText(text: string): string {
  return isAccountWords(text) ? text : `"${text}"`;
}

export function targetOf(reading: TargetReading): StepTarget {
  return { words: writeReading(reading), readings: [reading] };
}

function writePlace({ name, row }: PagePlace): string {
  return row ? `in the row for ${writeText(name)}` : `in the ${/^[\p{L}\p{N}]+$/u.test(name) ? name : writeText(name)}`;
}
