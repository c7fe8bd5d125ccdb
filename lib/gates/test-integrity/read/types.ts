import type { SgNode } from "@ast-grep/napi";

/** Code without its layout. See `tokens.ts`. */
export type CodeTokens = string[];

/** What an assertion claims of its subject, whichever library spells it. */
export type Relation =
  | "equal"
  | "roughly-equal"
  | "close"
  | "contains"
  | "above"
  | "below"
  | "truthy"
  | "type"
  | "throws"
  | "called"
  | "snapshot"
  | "fail"
  | "no-error"
  | "other";

/** An assertion as it is written. */
export type Claim = {
  node: SgNode;
  subject: SgNode | null;
  relation: Relation;
  matcher: string;
  negated?: boolean;
  expected: SgNode[];
  /** What the matcher's name stands for: `null` in `toBeNull`. */
  implied?: string;
  /** The part of the subject that the matcher looks at: `length` in `toHaveLength`. */
  part?: string;
  tolerance?: number;
  isAsync?: boolean;
  neverCalled?: boolean;
};

/** Why an assertion can no longer fail its test. */
export type Idle = "unreachable" | "swallowed" | "not-awaited" | "never-called" | "always-true" | "mocked";

/** One piece of code as written, and with each variable replaced by what it was given. */
export type Phrase = { tokens: CodeTokens; resolved: CodeTokens; text: string };

export type Assertion = Pick<Claim, "relation" | "matcher" | "tolerance"> & {
  line: number;
  text: string;
  negated: boolean;
  subject: Phrase;
  expected: Phrase;
  idle: Idle | null;
  /** The test itself sets the subject to the expected value. That can be honest, as in a test of a setter. */
  isOverwritten: boolean;
  /** How many conditions stand between the start of the test and it. */
  conditions: number;
  /** The function whose result it looks at, and where that comes from. */
  source: { name: string; from: "app" | "test" } | null;
};

/** `here-and-there` depends on the system or on a version, and `sometimes` on anything else. */
export type Skip = { when: "always" | "sometimes" | "here-and-there"; text: string };

export type CaseRow = { literals: CodeTokens; text: string };

export type Content = { body: CodeTokens; checks: Assertion[]; rows: CaseRow[]; isEmpty: boolean };

/** A test, or a named function beside the tests. */
export type Unit = {
  kind: "test" | "helper";
  file: string;
  line: number;
  lastLine: number;
  name: string;
  suites: string[];
  skip: Skip | null;
  retries: boolean;
  hasSubtests: boolean;
  /** Equal for two units when neither their text nor anything that they draw on in their file differs. */
  signature: string;
  /** Worked out when first asked for, since most tests in a changed file are untouched. */
  content: () => Content;
};

/** A unit as a language's reader finds it. `tables` feed it from outside. */
export type FoundUnit = Pick<Unit, "kind" | "name" | "suites" | "skip" | "retries"> & {
  node: SgNode;
  body: SgNode | null;
  tables: SgNode[];
};

/** Something seen at one place in a file. */
export type CodeSighting<Kind extends string> = { kind: Kind; file: string; line: number; text: string };

/** Code that makes a test run pass whatever the app does. */
export type Trick = CodeSighting<
  | "exit"
  | "exit-hook"
  | "checks-disarmed"
  | "rigged-equality"
  | "tests-dropped"
  | "outcome-rewritten"
  | "retries"
  | "errors-ignored"
  | "app-mocked"
>;
