import { findSecrets } from "./secrets/find-secrets";

const mark = "[redacted]";

/** The text with every key and password in it blacked out. Pure, linear in time, and the same when done twice. */
export function redact(text: string): string {
  let kept = "";
  let position = 0;
  for (const { start, end } of findSecrets(text)) {
    kept += text.slice(position, start) + mark;
    position = end;
  }
  return kept + text.slice(position);
}
