import { lineOf } from "../../../analysis/code/source-file";
import type { SinkKind } from "../catalogue/sinks";
import type { Event } from "../flow/run";
import type { Taint } from "../flow/value";

export type SecurityFlawKind =
  | SinkKind
  | "weak-password"
  | "plain-password"
  | "token"
  | "session"
  | "cors"
  | "tls"
  | "exposed-key"
  | "debugger"
  | "open-read"
  | "open-change"
  | "open-table"
  | "open-details"
  | "open-rules";

export type SecurityFlaw = {
  kind: SecurityFlawKind;
  file: string;
  line: number;
  /** What it is, in words that stay the same when the code is moved or laid out anew. */
  key: string;
  /** The code at fault. */
  code: string;
  /** The name of a table or a key, for the owner. */
  subject?: string;
  taint?: Taint;
};

export function flawAt(
  kind: SecurityFlawKind,
  { file, at, written }: Event,
  more: Partial<SecurityFlaw> = {},
): SecurityFlaw {
  return {
    kind,
    file: file.path,
    line: lineOf(at),
    key: written.slice(written.lastIndexOf(".") + 1),
    code: at.text(),
    ...more,
  };
}

/** For what is found in plain text. */
export function flawIn(
  kind: SecurityFlawKind,
  file: { path: string; text: string },
  index: number,
  code: string,
  subject?: string,
): SecurityFlaw {
  let line = 1;
  for (let at = file.text.indexOf("\n"); at >= 0 && at < index; at = file.text.indexOf("\n", at + 1)) line += 1;
  return {
    kind,
    file: file.path,
    line,
    key: `${subject ?? ""} ${code.replace(/\s+/g, "").toLowerCase()}`,
    code,
    subject,
  };
}
