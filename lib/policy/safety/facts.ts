import type { ScannerFacts, ScannerId } from "../../domain/gates/scanner";
import type { ProjectCommands } from "../../domain/projects/commands";
import type { Policy } from "../policy";

/** What decides whether a protection can really run. */
export type SafetyFacts = {
  /** Null until the worker has looked at this computer. */
  sandbox: boolean | null;
  builder: boolean;
  /** Those that are installed. */
  scanners: ScannerFacts[];
  policy: Policy;
  /** Null for the computer alone. */
  project: {
    /** How much of its code is JavaScript, TypeScript or Python, which our gates read. */
    readable: "all" | "some" | "unknown";
    commands: ProjectCommands;
    /** Every default forbidden zone is in force. */
    usualFilesGuarded: boolean;
    hasSemgrepRules: boolean;
    publishes: boolean;
  } | null;
};

export function hasScanner({ scanners }: SafetyFacts, id: ScannerId): boolean {
  return scanners.some((scanner) => scanner.id === id);
}

/** Where the owner can close a gap. */
export type Remedy =
  "builder" | "computer" | "commands" | "guarded-files" | "new-goal" | "semgrep" | "publishing" | "rules";

/** `lost`: nothing is left of the protection. */
export type Shortfall = { sentence: string; lost: boolean; remedy?: Remedy };
