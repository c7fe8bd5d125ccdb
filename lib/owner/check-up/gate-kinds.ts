import type { GateId } from "../../domain/gates/verdict";

/** Most harmful first, and so are the gates within each. A gate that is in none of them needs a goal. */
export const harms = [
  { id: "safety", title: "How safe it is", gates: ["permissions", "secrets", "code-security", "skills", "packages"] },
  {
    id: "working",
    title: "How well it works",
    gates: ["build", "tests", "typecheck", "test-integrity", "visual", "readiness", "fault-tolerance"],
  },
  {
    id: "tidiness",
    title: "How easy it is to change",
    gates: ["boundaries", "cycles", "duplication", "complexity", "dead-code", "lint"],
  },
] as const satisfies { id: string; title: string; gates: GateId[] }[];

export const checkUpGates: GateId[] = harms.flatMap(({ gates }) => gates);

/** These rest on the project's own commands, so their absence is a gap in the project. */
export const commandGates: GateId[] = ["tests", "typecheck", "lint", "build"];

/** Lower is worse. Gates that need a goal come last. */
export function harmRank(gate: GateId): number {
  return checkUpGates.includes(gate) ? checkUpGates.indexOf(gate) : checkUpGates.length;
}
