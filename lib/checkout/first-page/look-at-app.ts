import type { Picture } from "../../domain/picture";
import { frontPart } from "../../domain/projects/app-spec";
import type { FirstPage } from "../../domain/projects/first-page";
import type { Checkout } from "../checkout";
import { withoutLocalPaths } from "../commands/output/without-local-paths";
import { explainFailedStart, explainSight, explainUnstarted } from "./explain";
import { lackingNotes, standInNotes } from "./notes";

/** `words` is the start of what the page says. */
export type FirstLook = { firstPage: FirstPage; picture: Picture | null; words?: string };

/** What a visitor finds at `/` in an installed checkout, and why, if that is no page. An app that shows one is left running. */
export async function lookAtApp(checkout: Checkout): Promise<FirstLook> {
  const [spec, data] = [await checkout.spec(), await checkout.prepareData()];
  if (!data.ok) {
    const obstacle = { kind: (await checkout.upset()) ? "outside" : "tables" } as const;
    // No goal can mend this, since none can be checked without the tables.
    const next = "Have the builder set your app up, on this project’s page. Or mend that file where your app was made.";
    const problem = obstacle.kind === "tables" ? { ...data.problem, next } : data.problem;
    return { firstPage: { state: "error", trouble: { obstacle, problem }, notes: [] }, picture: null };
  }
  const notes = [...(spec.setUpNotes ?? []), ...standInNotes(spec), ...data.value.notes];
  if (!frontPart(spec)) return { firstPage: { state: "none", trouble: explainUnstarted(spec), notes }, picture: null };

  const tidy = withoutLocalPaths(checkout);
  const seen = await checkout.visit("first-page", null);
  if (!seen.ok) {
    const problem = { ...seen.problem, details: tidy(seen.problem.details ?? "") };
    return { firstPage: { state: "error", trouble: explainFailedStart(spec, problem), notes }, picture: null };
  }
  const { state, picture, words } = seen.value;
  const isTroubled = state === "blank" || state === "error";
  const trouble = isTroubled
    ? explainSight(spec, seen.value, tidy(await checkout.stop()))
    : state === "none"
      ? explainUnstarted(spec)
      : null;
  return {
    firstPage: { state, trouble, hasStarted: true, notes: [...notes, ...lackingNotes(seen.value)] },
    picture,
    words,
  };
}
