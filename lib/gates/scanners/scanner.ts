import type { GateSettings } from "../../domain/gates/gate-settings";
import type { Finding, GateId } from "../../domain/gates/verdict";
import type { Failure, Result } from "../../domain/problem";
import type { Concern, FlawsAnswer, PackageArchive, VersionedPackage } from "../packages/types";
import type { Installation } from "./installation";
import type { ScannerResult } from "./scanner-result";

/** An outside scanner. The dashboard reads this too, so the code that runs it is loaded on demand. */
export type Scanner<Id extends string = string> = {
  id: Id;
  name: string;
  /** What is looked for on the path. */
  program: string;
  /** The gate that it adds to. */
  gate: GateId;
} & (
  | {
      /** The changed files, once the gate has given its own answer. */
      reads: "change";
      /** Null where going without it is no gap. */
      whenMissing: ((settings: GateSettings) => Failure | null) | null;
      load: LoadAdapter<Finding[], Result<ScannerResult>>;
    }
  /** The names and versions of packages, for known flaws, before any is decided on. */
  | { reads: "package-versions"; load: LoadAdapter<VersionedPackage[], FlawsAnswer> }
  /** The code of little-known packages that nothing else has turned down. */
  | { reads: "package-archives"; load: LoadAdapter<PackageArchive[], Concern[]> }
);

/**
 * Always `() => import("./adapter")`, marked `webpackIgnore` to keep it out of the dashboard. `context` is a
 * `GateSubject` or a `PackageScanContext`, whose types cannot be named here without importing the parsers' types.
 */
type LoadAdapter<Given, Answer> = () => Promise<{
  scan(scanner: InstalledScanner, context: object, given: Given): Promise<Answer>;
}>;

export type InstalledScanner = Installation & { name: string };
