import type { GateId } from "./verdict";

export const scannerIds = [
  "gitleaks",
  "semgrep",
  "lizard",
  "vulture",
  "import-linter",
  "skillspector",
  "guarddog",
  "osv-scanner",
] as const;
export type ScannerId = (typeof scannerIds)[number];

/** Other people's programs. Each adds to one gate when the user has installed it, and no gate needs one. */
export const scanners: Record<ScannerId, { name: string; gate: GateId }> = {
  gitleaks: { name: "Gitleaks", gate: "secrets" },
  semgrep: { name: "Semgrep", gate: "code-security" },
  lizard: { name: "Lizard", gate: "complexity" },
  vulture: { name: "Vulture", gate: "dead-code" },
  "import-linter": { name: "import-linter", gate: "boundaries" },
  skillspector: { name: "SkillSpector", gate: "skills" },
  guarddog: { name: "GuardDog", gate: "packages" },
  "osv-scanner": { name: "OSV-Scanner", gate: "packages" },
};
