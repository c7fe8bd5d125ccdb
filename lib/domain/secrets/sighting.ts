export type SecretKind =
  | "payment-key"
  | "ai-key"
  | "cloud-key"
  | "code-key"
  | "email-key"
  | "message-key"
  | "database-key"
  | "service-key"
  | "private-key"
  | "database-password"
  | "password"
  | "signing-secret";

/**
 * How far the text alone shows a secret to be real. `certain`: a maker's own format. `likely`: too random to be made up.
 * `possible`: named or used like one. `harmless`: shaped like a key, but a dummy or public by design.
 */
export type Certainty = "certain" | "likely" | "possible" | "harmless";

export type SecretSighting = {
  kind: SecretKind;
  certainty: Certainty;
  start: number;
  end: number;
  /** The secret itself, joined and decoded. It must go no further than the search. */
  value: string;
  /** Its maker, or the name that it goes by. */
  label: string;
  /** Without quotes, as in a settings file. In source code that would be the name of a variable. */
  isBare?: boolean;
};
