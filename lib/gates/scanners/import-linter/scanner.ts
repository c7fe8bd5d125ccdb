import type { Scanner } from "../scanner";

export const importLinter: Scanner<"import-linter"> = {
  id: "import-linter",
  name: "import-linter",
  program: "lint-imports",
  gate: "boundaries",
  reads: "change",
  whenMissing: null,
  load: () => import(/* webpackIgnore: true */ "./adapter"),
};
