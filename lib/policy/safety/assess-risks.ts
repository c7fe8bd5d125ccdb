import type { Remedy, SafetyFacts, Shortfall } from "./facts";
import { limitsOf, type ProtectionId, protections } from "./protections";
import { risks } from "./risks";

export type RiskStatus = "not-available" | "partly" | "enforced";

export type AssessedRisk = {
  id: string;
  title: string;
  status: RiskStatus;
  /** Only what can really run here. */
  protectedBy: string[];
  gaps: string[];
  remedy: Remedy | null;
  /** The names of optional scanners that add to it. */
  alsoUsed: string[];
};

/** Enforced means that every answer to the risk is whole. Not available means that nothing is left of any. */
export function assessRisks(facts: SafetyFacts): AssessedRisk[] {
  const shortfallsOf = (id: ProtectionId): Shortfall[] => {
    const found = limitsOf(protections[id]).flatMap((test) => test(facts) || []);
    // The limits of something that does not run are beside the point.
    return found.some(({ lost }) => lost) ? found.filter(({ lost }) => lost) : found;
  };
  return risks.map(({ id, title, answers }) => {
    const shortfalls = answers.flatMap(shortfallsOf);
    const working = answers.filter((each) => !shortfallsOf(each).some(({ lost }) => lost));
    const gates = working.flatMap((each) => protections[each].gates ?? []);
    return {
      id,
      title,
      status: working.length === 0 ? "not-available" : shortfalls.length > 0 ? "partly" : "enforced",
      protectedBy: working
        .map((each) => protections[each].does)
        .map((does) => (typeof does === "string" ? does : does(facts.policy))),
      gaps: [...new Set(shortfalls.map(({ sentence }) => sentence))],
      remedy: shortfalls.find(({ remedy }) => remedy)?.remedy ?? null,
      alsoUsed: facts.scanners
        .filter(({ gate }) => gates.includes(gate))
        .filter(({ id }) => id !== "semgrep" || facts.project?.hasSemgrepRules)
        .map(({ name }) => name),
    };
  });
}
