import type { Finding } from "../../domain/gates/verdict";

/** A finding of ours on any line up to `endLine` is at the same place. */
export type ScannerFinding = Finding & { endLine?: number };

/** What a scanner adds to its gate. With nothing read, it had no part in the answer. */
export type ScannerResult = {
  read: string[];
  /** Files that it says it could not read, with its reason. */
  unread: { file: string; reason: string }[];
  findings: ScannerFinding[];
  /** A limit on what it checked, said after a pass. */
  caveat?: string;
};

export const noAddition: ScannerResult = { findings: [], read: [], unread: [] };

export function minorUnless(isCertain: boolean): Pick<Finding, "standing"> {
  return isCertain ? {} : { standing: "minor" };
}
