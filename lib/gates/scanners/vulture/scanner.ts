import type { Scanner } from "../scanner";

export const vulture: Scanner<"vulture"> = {
  id: "vulture",
  name: "Vulture",
  program: "vulture",
  gate: "dead-code",
  reads: "change",
  whenMissing: null,
  load: () => import(/* webpackIgnore: true */ "./adapter"),
};
