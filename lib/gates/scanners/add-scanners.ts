import type { Finding, GateId } from "../../domain/gates/verdict";
import { fail, ok, type Result } from "../../domain/problem";
import type { Judgement } from "../gate";
import type { GateSubject } from "../subject";
import { findScanner } from "./find-scanner";
import { merge } from "./merge";
import type { Scanner } from "./scanner";
import { noAddition, type ScannerResult } from "./scanner-result";
import { scanners } from "./scanners";

/** A gate's own answer, with what its installed scanners add. They can make it worse, and never better. */
export async function addScanners(id: GateId, judgement: Judgement, subject: GateSubject): Promise<Judgement> {
  let merged = judgement;
  for (const scanner of scanners.filter(({ gate }) => gate === id))
    merged = merge(merged, scanner, await additionOf(scanner, subject, merged.findings));
  return merged;
}

async function additionOf(scanner: Scanner, subject: GateSubject, ours: Finding[]): Promise<Result<ScannerResult>> {
  const { change, settings } = subject;
  // Those that read packages are run by `vetPackages`, before anything is installed.
  if (scanner.reads !== "change" || change.files.length === 0) return ok(noAddition);
  try {
    const installed = await findScanner(scanner);
    if (installed) return await (await scanner.load()).scan(installed, subject, ours);
    return (change.files.some(({ after }) => after) && scanner.whenMissing?.(settings)) || ok(noAddition);
  } catch (error) {
    // Thrown on, it would take the gate's own findings with it.
    const details = error instanceof Error ? error.message : String(error);
    return fail(`We could not run ${scanner.name}.`, "Try again.", { details });
  }
}
