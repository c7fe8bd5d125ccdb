import type { Diagnostic } from "../../domain/projects/command-result";

export type SourceText = { path: string; text: string };

/** A file's syntax errors. Null when the parser could not give an answer. */
export type Parsed = Diagnostic[] | null;
