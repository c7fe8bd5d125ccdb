import { expect, type Page } from "@playwright/test";
import type axe from "axe-core";
import { axeScript } from "../../../lib/browser/measure/axe-script";

const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
/** Every rule runs, and only what fails is described. */
const options: axe.RunOptions = { runOnly: tags, resultTypes: ["violations"] };

/** axe-core finds nothing on the page as it stands, and nothing spills off its side. */
export async function expectAccessible(page: Page): Promise<void> {
  // Contrast cannot be judged halfway through a change of colour, and a page's title may come after its text.
  await page.waitForFunction(
    () => document.title !== "" && !document.getAnimations().some((each) => each instanceof CSSTransition),
  );
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axeScript());
  const violations = await page.evaluate<axe.Result[]>(
    `axe.run(${JSON.stringify(options)}).then(({ violations }) => violations)`,
  );
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`),
  );
  expect.soft(found, `axe-core on ${page.url()}`).toEqual([]);
  const spill = await page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
  expect.soft(spill, `sideways scroll on ${page.url()}`).toBe(0);
}
