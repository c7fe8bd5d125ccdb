import { expect } from "@playwright/test";
import { rightKey, test } from "../../journeys/support/fixtures";
import {
  addFolder,
  box,
  describeBuilder,
  expectStatus,
  follow,
  press,
  region,
  setDial,
} from "../../journeys/support/owner";
import { builderOf, draftGoal, pagesNamed, site } from "../../journeys/support/site";
import { shoot } from "./shoot";

test("a builder whose price we do not know", async ({ page, model, makeFolder }) => {
  const pieces = pagesNamed("hours");
  Object.assign(model.script, builderOf(pieces));
  model.reportTokens((job) => (job === "tester" ? [300_000, 1000] : [1000, 100]));
  await follow(page, "Settings");
  await page.getByRole("radio", { name: "Another service" }).check();
  await box(page, "Model").fill("house-model");
  await describeBuilder(page, model, rightKey);
  await press(page, "Connect this builder");
  await page.getByText("Give the real price, or say that it is free").click();
  await shoot(page, "price-settings");

  await addFolder(page, await makeFolder("cafe", site));
  await setDial(page, "Autopilot");
  await draftGoal(page, "Show the opening hours", pieces);
  await shoot(page, "price-before-start");
  await press(page, "Start the work");
  await expectStatus(page, "We stopped so as not to go past your limit of $10.");
  await shoot(page, "price-estimate");

  await box(page, "Price of tokens read (input)").fill("50 cents");
  await box(page, "Price of tokens written (output)").fill("$1.50");
  await press(page, "Save the price");
  await expectStatus(page, "Ready to add");
  await expect(region(page, "Status")).toContainText("$0.15 of at most $10");
});
