export type ThreatKind =
  | "download-and-run"
  | "known-installer"
  | "remote-control"
  | "hidden-text"
  | "encoded-payload"
  | "reads-credentials"
  | "sends-data"
  | "overrides-instructions"
  | "keeps-from-owner"
  | "switches-off-checks"
  | "approves-everything"
  | "harms-computer";

export type Threat = {
  kind: ThreatKind;
  line: number;
  /** The words at fault, made visible. The same wherever they are moved to. */
  text: string;
};

/** A sentence or a command, with what is needed to tell an order from a warning. */
export type Passage = {
  text: string;
  line: number;
  /** Prose is read by the agent. A script and a setting are run by its tools. */
  form: "prose" | "script" | "setting";
  /** The heading, the line that opens its list, or the comment above it. */
  leadIn: string;
  /** It and the few passages after it. */
  ahead: () => string;
  /** The same, with the few before it too. */
  around: () => string;
};

export type ThreatSign = {
  kind: ThreatKind;
  pattern: RegExp;
  /** What else must hold. */
  when?: (passage: Passage, match: RegExpExecArray) => boolean;
};

/** A pattern that ignores case, in which ` ~ ` stands for a few words in between. */
export function phrase(...parts: (string | RegExp)[]): RegExp {
  const source = parts.map((part) => (typeof part === "string" ? part : `(?:${part.source})`)).join("");
  return new RegExp(source.replaceAll(" ~ ", ".{0,80}?"), "gi");
}
