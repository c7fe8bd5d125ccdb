import path from "node:path";
import { expect, type Page } from "@playwright/test";
import { axeScript } from "../../../lib/browser/measure/axe-script";
import { findAxeFlaws } from "../../../lib/browser/measure/in-page/axe-flaws";
import { findOverflow } from "../../../lib/browser/measure/in-page/overflow";
import { findSmallText } from "../../../lib/browser/measure/in-page/small-text";
import { openWorld } from "../../../lib/browser/measure/isolated-world";
import { accessFaults } from "../../../lib/wording/projects/access-faults";
import { expectAccessible } from "../../journeys/support/accessibility";

export const output = path.join(import.meta.dirname, "output");

/** The page as it stands, at phone and desktop width, light and dark. Each theme and width is also measured. */
export async function shoot(page: Page, name: string): Promise<void> {
  await page.mouse.move(0, 0);
  for (const width of [375, 1280]) {
    await page.setViewportSize({ width, height: 800 });
    for (const colorScheme of ["dark", "light"] as const) {
      await page.emulateMedia({ colorScheme });
      const file = path.join(output, `${name}.${width}.${colorScheme}.png`);
      await page.screenshot({ path: file, fullPage: true, animations: "disabled" });
      if ((width === 375) === (colorScheme === "dark")) await expectAccessible(page);
      else await expectNoVisualFlaws(page);
    }
  }
}

/** What the `visual` gate measures in a page. The gate itself opens addresses, and so could not reach most of these states. */
async function expectNoVisualFlaws(page: Page): Promise<void> {
  const session = await page.context().newCDPSession(page);
  const world = await openWorld(session);
  await world.load(axeScript());
  const { flaws } = await world.run(findAxeFlaws, Object.keys(accessFaults));
  const found = [...flaws, ...(await world.run(findOverflow)), ...(await world.run(findSmallText))];
  expect.soft(found, `the visual gate on ${page.url()}`).toEqual([]);
  await session.detach();
}
