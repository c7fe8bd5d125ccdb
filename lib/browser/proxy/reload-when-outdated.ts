import type { Page } from "playwright-core";

const mostReloads = 3;

/**
 * Vite answers 504 for a script whose packages it has just prepared anew, and tells the page to load again. A page
 * whose first script was that one never hears it. A person would reload, so we do.
 */
export function reloadWhenOutdated(page: Page, origin: string): Page {
  let reloads = 0;
  let isReloading = false;
  page.on("response", async (response) => {
    const isOwnScript = response.request().resourceType() === "script" && response.url().startsWith(`${origin}/`);
    if (response.status() !== 504 || !isOwnScript || isReloading || reloads >= mostReloads) return;
    reloads++;
    isReloading = true;
    // It fails when the page is closed, or has begun to load again by itself.
    await page.reload({ waitUntil: "commit" }).catch(() => {});
    isReloading = false;
  });
  return page;
}
