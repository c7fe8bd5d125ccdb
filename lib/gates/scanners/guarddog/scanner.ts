import type { Scanner } from "../scanner";

export const guarddog: Scanner<"guarddog"> = {
  id: "guarddog",
  name: "GuardDog",
  program: "guarddog",
  gate: "packages",
  reads: "package-archives",
  load: () => import(/* webpackIgnore: true */ "./adapter"),
};
