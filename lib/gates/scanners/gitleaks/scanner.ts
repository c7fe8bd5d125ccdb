import type { Scanner } from "../scanner";

export const gitleaks: Scanner<"gitleaks"> = {
  id: "gitleaks",
  name: "Gitleaks",
  program: "gitleaks",
  gate: "secrets",
  reads: "change",
  whenMissing: null,
  load: () => import(/* webpackIgnore: true */ "./adapter"),
};
