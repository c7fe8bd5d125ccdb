import { expect } from "@playwright/test";
import { practiceGoal } from "../../lib/domain/practice";
import { expectAccessible } from "./support/accessibility";
import { test } from "./support/fixtures";
import { expectHeading, expectPictures, expectStatus, follow, press, region } from "./support/owner";

test.use({ viewport: { width: 375, height: 740 }, colorScheme: "dark" });

test("the practice project, on a narrow dark screen", async ({ page }) => {
  await expectHeading(page, "Say what you want");
  await expectAccessible(page);
  await press(page, "Try the practice project");
  await expectHeading(page, practiceGoal.text);
  await expect(page.getByText("The builder follows a script")).toBeVisible();

  // The whole goal, with its pauses and some twenty visits to the app.
  await expectStatus(page, "Ready to add", 240_000);
  await expect(page.getByRole("list", { name: "Where the work is" })).toContainText("Two tries sent back");
  await expect(region(page, "What has happened")).toContainText(/We sent try \d back/);
  await expect(region(page, "What has happened")).toContainText(/A key for sending email/);
  await expect(page.getByRole("figure", { name: "The scripted builder says" }).first()).toBeVisible();
  await expectAccessible(page);

  await follow(page, "Wheelhouse");
  await expect(region(page, "Needs you")).toContainText("Scripted practice");
  await expectAccessible(page);
  await follow(page, practiceGoal.text);
  await expect(region(page, "What you asked for").getByText("Proven", { exact: true })).toHaveCount(2);
  await expectPictures(region(page, "What you asked for"), 4);
  await expect(region(page, "What it took")).toContainText("You spent nothing.");
  await expectAccessible(page);

  await page.getByRole("button", { name: "Add to my app" }).press("Enter");
  await expectStatus(page, "The work is now in your app.");
  await follow(page, "Wheelhouse");
  await expect(region(page, "Needs you")).toContainText("Nothing needs you");
});
