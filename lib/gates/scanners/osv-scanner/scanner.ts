import type { Scanner } from "../scanner";

export const osvScanner: Scanner<"osv-scanner"> = {
  id: "osv-scanner",
  name: "OSV-Scanner",
  program: "osv-scanner",
  gate: "packages",
  reads: "package-versions",
  load: () => import(/* webpackIgnore: true */ "./adapter"),
};
