import type { Scanner } from "../scanner";

export const lizard: Scanner<"lizard"> = {
  id: "lizard",
  name: "Lizard",
  program: "lizard",
  gate: "complexity",
  reads: "change",
  whenMissing: null,
  load: () => import(/* webpackIgnore: true */ "./adapter"),
};
