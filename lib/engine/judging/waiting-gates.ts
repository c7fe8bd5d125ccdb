import type { GateId } from "../../domain/gates/verdict";
import type { Tier } from "../../domain/goals/autonomy";
import type { CheckCommandName, ProjectCommands } from "../../domain/projects/commands";
import type { Judgement } from "../../gates/gate";
import { machineryOf } from "../triage/tier";

/** The build always runs, since a criterion's check may need what it makes. */
const expressGates: { gate: GateId; command: CheckCommandName; verifiers: string[] }[] = [
  { gate: "tests", command: "test", verifiers: ["test"] },
  { gate: "typecheck", command: "typecheck", verifiers: ["typecheck", "compile"] },
  { gate: "lint", command: "lint", verifiers: ["lint"] },
];

export const structureGates: GateId[] = ["duplication", "complexity", "cycles", "boundaries"];

const leftForTheEnd: Judgement = {
  status: "not-applicable",
  headline: "This check waits for the end of the work.",
  findings: [],
};

/** What a try at this tier leaves for the final check. Code that is unused now may be used by the next task. */
export function waitingGates(
  tier: Tier,
  verifier: string | null,
  commands: ProjectCommands,
): { given: Partial<Record<GateId, Judgement>>; skipped: CheckCommandName[] } {
  const { express, structure } = machineryOf(tier);
  const skipped = expressGates.filter(
    ({ command, verifiers }) => express && verifier && commands[command] && !verifiers.includes(verifier.toLowerCase()),
  );
  const waiting = [...skipped.map(({ gate }) => gate), ...(structure ? [] : structureGates), "dead-code"];
  return {
    given: Object.fromEntries(waiting.map((id) => [id, leftForTheEnd])),
    skipped: skipped.map(({ command }) => command),
  };
}
