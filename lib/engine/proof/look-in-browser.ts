import type { Finding } from "../../domain/gates/verdict";
import type { Goal } from "../../domain/goals/goal";
import { runGates } from "../../gates/run-gates";
import type { GoalCheckout } from "../goal-checkout";
import { readWork } from "../judging/read-work";
import { subjectAt } from "../judging/subject-at";
import { photographPages } from "./photograph-pages";

const mostSights = 5;

/**
 * What the pages show of work that never got as far as the `visual` gate: errors and failed requests are often why a criterion
 * stays red. The checkout must hold `tree`. Nothing, for an app with no pages.
 */
export async function lookInBrowser(checkout: GoalCheckout, goal: Goal, tree: string): Promise<Finding[]> {
  if (!(await checkout.hasPages())) return [];
  await checkout.build();
  const { head } = checkout.workspace;
  const subject = { ...subjectAt(checkout, await readWork(checkout, goal, head, tree), {}), criteriaPages: ["/"] };
  const [measured] = await runGates(subject, { only: ["visual"] });
  const photographed = await photographPages(subject);
  const picture = photographed?.ok ? photographed.value.at(-1) : undefined;
  const isError = ({ rule }: Finding): boolean =>
    /^(page-error|failed-request|broken-page|refused-host|outside-failure)/.test(rule);
  const sights = (measured?.findings ?? []).filter(isError).slice(0, mostSights);
  if (picture?.shot) {
    const detail = picture.shot.spots.map(({ label }) => label).join("; ");
    const headline = `This is what a visitor sees on the page ${picture.shot.page}.`;
    sights.push({
      file: null,
      line: null,
      rule: "sight",
      headline,
      detail,
      picture: await checkout.keepPicture(picture),
    });
  }
  await checkout.reset(head, tree);
  return sights;
}
