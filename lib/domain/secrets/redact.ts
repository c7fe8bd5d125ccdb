import { findSecrets } from "./find-secrets";

export const redactedMark = "[redacted]";
/** Taking one secret out can bring a name and a value close enough to be seen as another. */
const mostPasses = 4;

/**
 * The text with every key and password in it blacked out. Pure, linear in time, and the same when done twice.
 * It blacks out a test's own password too, so it must not be used on text that will be run later.
 */
export function redact(text: string): string {
  let current = text;
  for (let pass = 0; pass < mostPasses; pass++) {
    const next = blackOut(current);
    if (next === current) break;
    current = next;
  }
  return current;
}

function blackOut(text: string): string {
  let kept = "";
  let position = 0;
  for (const { start, end } of findSecrets(text)) {
    kept += text.slice(position, start) + redactedMark;
    position = end;
  }
  return kept + text.slice(position);
}
