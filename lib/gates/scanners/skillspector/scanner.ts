import type { Scanner } from "../scanner";

export const skillspector: Scanner<"skillspector"> = {
  id: "skillspector",
  name: "SkillSpector",
  program: "skillspector",
  gate: "skills",
  reads: "change",
  whenMissing: null,
  load: () => import(/* webpackIgnore: true */ "./adapter"),
};
