import path from "node:path";
import type { Page } from "@playwright/test";
import { expectAccessible } from "../journeys/support/accessibility";

export const output = path.join(import.meta.dirname, "output");

/** The page as it stands, at phone and desktop width, light and dark. Two of the four also go through axe-core. */
export async function shoot(page: Page, name: string): Promise<void> {
  await page.mouse.move(0, 0);
  for (const width of [375, 1280]) {
    await page.setViewportSize({ width, height: 800 });
    for (const colorScheme of ["dark", "light"] as const) {
      await page.emulateMedia({ colorScheme });
      const file = path.join(output, `${name}.${width}.${colorScheme}.png`);
      await page.screenshot({ path: file, fullPage: true, animations: "disabled" });
      if ((width === 375) === (colorScheme === "dark")) await expectAccessible(page);
    }
  }
}
