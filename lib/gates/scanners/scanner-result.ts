import type { Finding } from "../../domain/gates/verdict";
import type { Result } from "../../domain/problem";
import type { GateSubject } from "../subject";
import type { Scanner } from "./run/find-scanner";
import type { ScannerRun } from "./run/scan";

/** A finding of ours on any line up to `endLine` is at the same place. */
export type ScannerFinding = Finding & { endLine?: number };

/** What a scanner adds to its gate. With nothing read, it had no part in the answer. */
export type ScannerResult = Omit<ScannerRun<never>, "hits"> & {
  findings: ScannerFinding[];
  /** A limit on what it checked, said after a pass. */
  caveat?: string;
};

export type Adapter = (scanner: Scanner, subject: GateSubject, ours: Finding[]) => Promise<Result<ScannerResult>>;

export const noAddition: ScannerResult = { findings: [], read: [], unread: [] };

export function minorUnless(isCertain: boolean): Pick<Finding, "standing"> {
  return isCertain ? {} : { standing: "minor" };
}
