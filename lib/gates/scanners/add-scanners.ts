import { type ScannerId, scannerIds, scanners } from "../../domain/gates/scanner";
import type { Finding, GateId } from "../../domain/gates/verdict";
import { fail, ok, type Result } from "../../domain/problem";
import type { Judgement } from "../gate";
import type { GateSubject } from "../subject";
import { addGitleaks } from "./gitleaks";
import { addImportLinter } from "./import-linter";
import { addLizard } from "./lizard";
import { merge } from "./merge";
import { findScanner } from "./run/find-scanner";
import { type Adapter, noAddition, type ScannerResult } from "./scanner-result";
import { addSemgrep, withoutSemgrep } from "./semgrep";
import { addSkillSpector } from "./skillspector";
import { addVulture } from "./vulture";

/** The `packages` gate runs its two scanners itself, before anything is installed. */
const adapters: Partial<Record<ScannerId, Adapter>> = {
  gitleaks: addGitleaks,
  semgrep: addSemgrep,
  lizard: addLizard,
  vulture: addVulture,
  "import-linter": addImportLinter,
  skillspector: addSkillSpector,
};

/** A gate's own answer, with what its installed scanners add. They can make it worse, and never better. */
export async function addScanners(id: GateId, judgement: Judgement, subject: GateSubject): Promise<Judgement> {
  let merged = judgement;
  for (const scanner of scannerIds.filter((each) => scanners[each].gate === id))
    merged = merge(merged, scanner, await additionOf(scanner, subject, merged.findings));
  return merged;
}

async function additionOf(id: ScannerId, subject: GateSubject, ours: Finding[]): Promise<Result<ScannerResult>> {
  const adapter = adapters[id];
  if (!adapter || subject.change.files.length === 0) return ok(noAddition);
  try {
    const scanner = await findScanner(id);
    if (scanner) return await adapter(scanner, subject, ours);
    return id === "semgrep" ? withoutSemgrep(subject) : ok(noAddition);
  } catch (error) {
    // Thrown on, it would take the gate's own findings with it.
    const details = error instanceof Error ? error.message : String(error);
    return fail(`We could not run ${scanners[id].name}.`, "Try again.", { details });
  }
}
