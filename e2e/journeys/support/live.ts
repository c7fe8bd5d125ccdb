import { expect, type Page } from "@playwright/test";
import { box, expectHeading, follow, goTo, press, region } from "./owner";

export const liveHome = (more = "") =>
  `<!doctype html><html lang="en"><title>Corner café</title><h1>Corner café</h1><a href="/about.html">About</a>${more}</html>\n`;

/** From a project's page to its live site's settings, filled in. */
export async function setUpPublishing(page: Page, url: string, served: string, watch: string): Promise<void> {
  await goTo(page, "Project", "Live site");
  await follow(page, "Set up publishing");
  await box(page, "Address of your live site").fill(url);
  await page.getByRole("radio", { name: /^A folder/ }).check();
  await box(page, "Folder that your server shows").fill(served);
  await press(page, "Save how to publish");
  await expect(page.getByText("Saved. You can now publish.")).toBeVisible();
  await box(page, "Watch for").fill(watch);
  await press(page, "Save what to watch");
  await expect(page.getByText("It holds from the next release.")).toBeVisible();
}

export async function publishNow(page: Page, outcome: string): Promise<void> {
  await expectHeading(page, "Publish your app?");
  await press(page, "Publish it now");
  await expect(region(page, "Latest release").getByRole("status").first()).toContainText(outcome, { timeout: 90_000 });
}

/** From the live site's settings. */
export async function turnWebhookOn(page: Page): Promise<{ url: string; key: string }> {
  await press(page, "Turn the webhook on");
  const key = await box(page, "Signing key").inputValue();
  return { key, url: await box(page, "Address on this computer").inputValue() };
}
