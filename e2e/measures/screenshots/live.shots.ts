import { appendFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { test } from "../../journeys/support/fixtures";
import { liveHome, publishNow, setUpPublishing, turnWebhookOn } from "../../journeys/support/live";
import {
  addFolder,
  connectBuilder,
  expectHeading,
  expectStatus,
  follow,
  goTo,
  press,
  region,
  setDial,
} from "../../journeys/support/owner";
import { builderOf, draftGoal, pagesNamed, site } from "../../journeys/support/site";
import { serveLive } from "../../support/live-server";
import { finish, write } from "../../support/mock-model";
import { signed } from "../../support/webhook";
import { shoot } from "./shoot";

test("publishing, a rollback, and a problem that a webhook reports", async ({ page, model, makeFolder }) => {
  const pieces = pagesNamed("menu");
  const flawed = write("index.html", liveHome('<a href="/menu.html">Menu</a><!-- fails 1 in 2 -->'));
  const implementer = [write("menu.html", "<h1>Our menu</h1>\n"), flawed, finish()];
  Object.assign(model.script, builderOf(pieces), { implementer });
  const served = await makeFolder("served", { "robots.txt": "" });
  const host = await serveLive(served);
  const folder = await makeFolder("Corner café", { ...site, "index.html": liveHome(), "about.html": "About" });

  await connectBuilder(page, model);
  await page.getByText("Send notices to Slack").click();
  await page.getByText("Send notices by email").click();
  await shoot(page, "settings-notices");
  await addFolder(page, folder);
  // Only so that the report offers to hand over. Nothing is sent.
  await appendFile(`${folder}/.git/config`, '[remote "origin"]\nurl = https://github.com/example/cafe.git\n');
  await setDial(page, "Autopilot");
  await goTo(page, "Project", "Live site");
  await expect(page.getByRole("link", { name: "Set up publishing" })).toBeVisible();
  await shoot(page, "live-empty");
  await setUpPublishing(page, host.url, served, "5 seconds");
  const { url, key } = await turnWebhookOn(page);
  await shoot(page, "live-settings");
  await follow(page, "Go on to publish");
  await publishNow(page, "Your app is published, and your site works.");
  await shoot(page, "live-published");

  await draftGoal(page, "Put up the new menu", pieces);
  await shoot(page, "goal-trigger");
  await press(page, "Start the work");
  await expectStatus(page, "Everything you asked for is proven.");
  await follow(page, "Read the report and decide");
  await expect(region(page, "What you asked for")).toBeVisible();
  await shoot(page, "report-hand-over");
  await press(page, "Add to my app");
  await follow(page, "Put it on your live site");
  await appendFile(`${folder}/about.html`, " us");
  await follow(page, "Publish");
  await press(page, "Save my changes first");
  await expect(page.getByText("You saved your own changes")).toBeVisible();
  await expectHeading(page, "Publish your app?");
  await shoot(page, "live-publish");
  await publishNow(page, "checked that your site is well again");
  await fetch(url, { method: "POST", ...signed(key, { message: "Checkout fails with an empty basket" }) });
  await expect(region(page, "Problems")).toContainText("Checkout fails");
  await shoot(page, "live-rolled-back");
  await goTo(page, "Project", "History");
  await shoot(page, "history-rolled-back");
  await follow(page, "Wheelhouse");
  await expect(region(page, "Needs you")).toContainText("Rolled back");
  await shoot(page, "home-rolled-back");
  host.stop();
});
