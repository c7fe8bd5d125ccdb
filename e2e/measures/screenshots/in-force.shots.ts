import { appendFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { test } from "../../journeys/support/fixtures";
import { liveHome, publishNow, setUpPublishing, turnWebhookOn } from "../../journeys/support/live";
import { addFolder, box, expectHeading, follow, goTo, press, region, setRule } from "../../journeys/support/owner";
import { site } from "../../journeys/support/site";
import { serveLive } from "../../support/live-server";
import { signed, wordFor } from "../../support/webhook";
import { shoot } from "./shoot";

test("rules that hold things back, and what a live site reports", async ({ page, makeFolder }) => {
  const served = await makeFolder("served", { "robots.txt": "" });
  const logs = await makeFolder("logs", { "app.log": "" });
  const host = await serveLive(served);
  await goTo(page, "Main", "Rules");
  for (const rule of ["Get a second opinion", "Undo a bad release", "Look for safety gaps"])
    await setRule(page, rule, "Never");
  await addFolder(page, await makeFolder("Corner café", { ...site, "index.html": liveHome(), "about.html": "About" }));
  const project = page.url();
  await goTo(page, "Project", "Rules");
  await setRule(page, "Look for safety gaps", "Just do it");
  await setRule(page, "Add the work to your app", "Just do it");
  await page.goto(project);
  await expect(region(page, "How often we ask you")).toContainText("unasked");
  await shoot(page, "in-force-dial");

  await setUpPublishing(page, host.url, served, "1 second");
  await page.getByText("More to watch").click();
  await box(page, "Log file").fill(`${logs}/app.log`);
  await press(page, "Save what to watch");
  const { url, key } = await turnWebhookOn(page);
  await shoot(page, "in-force-webhook");
  await follow(page, "Go on to publish");
  await expect(page.getByText("We tell you, and it stays live.")).toBeVisible();
  await shoot(page, "in-force-publish");
  await publishNow(page, "Your app is published");

  for (const message of [
    "Bug report\nThe basket is empty",
    `Bug report\n${"The card was charged twice.\n".repeat(12)}`,
  ])
    await fetch(url, { method: "POST", ...signed(key, { message }) });
  await expect(region(page, "Problems")).toContainText("charged twice");
  for (let line = 0; line < 23; line++) await appendFile(`${logs}/app.log`, `ERROR no column "${wordFor(line)}"\n`);
  await press(page, "Look now");
  await expect(region(page, "Problems")).toContainText("no room to keep");
  await shoot(page, "in-force-problems");
  await follow(page, "See its goal");
  await expectHeading(page, "What must be true");
  await page.goto(page.url().replace(/(\/goals\/\w+).*/, "$1/draft/check"));
  await expectHeading(page, "Check your answers");
  await shoot(page, "in-force-start");

  for (const [tab, words] of [
    ["safety", "has an exception"],
    ["reports", "There was one release"],
    ["activity", "You added the project"],
  ]) {
    await page.goto(`${project}/${tab}`);
    await expect(page.getByRole("main")).toContainText(words);
    await shoot(page, `in-force-${tab}`);
  }
  await follow(page, "Wheelhouse");
  await expect(region(page, "Needs you")).toContainText("There are two more problems.");
  await shoot(page, "in-force-home");
  host.stop();
});
