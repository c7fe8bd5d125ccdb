import type { GateId } from "../../domain/gates/verdict";
import type { Tier } from "../../domain/goals/autonomy";
import type { CheckCommandName, ProjectCommands } from "../../domain/projects/commands";
import { commandOf, type Gate, type Judgement } from "../../gates/gate";
import { gateIdsWhere, gates } from "../../gates/gates";
import { machineryOf } from "../triage/tier";

export const structureGates: GateId[] = gateIdsWhere(({ schedule }) => schedule.when === "from-standard-tier");

const leftForTheEnd: Judgement = {
  status: "not-applicable",
  headline: "This check waits for the end of the work.",
  findings: [],
};

/** What a try at this tier leaves for the final check. */
export function waitingGates(
  tier: Tier,
  verifier: string | null,
  commands: ProjectCommands,
): { given: Partial<Record<GateId, Judgement>>; skipped: CheckCommandName[] } {
  const { express, structure } = machineryOf(tier);
  const waits = (gate: Gate): boolean => {
    const { schedule } = gate;
    if (schedule.when === "from-standard-tier") return !structure;
    if (schedule.when !== "unless-express") return schedule.when === "final-check";
    const command = commandOf(gate);
    if (!express || !verifier || !command || !commands[command]) return false;
    return !schedule.verifiers.includes(verifier.toLowerCase());
  };
  const waiting = gates.filter(waits);
  return {
    given: Object.fromEntries(waiting.map(({ id }) => [id, leftForTheEnd])),
    skipped: waiting.flatMap((gate) => commandOf(gate) ?? []),
  };
}
