import { expect } from "@playwright/test";
import { expectAccessible } from "./support/accessibility";
import { test } from "./support/fixtures";
import { flawedApp, leakedKey } from "./support/flawed-app";
import { addFolder, box, expectHeading, follow, goTo, press, region } from "./support/owner";

test("a check-up of a flawed app with no builder, a fix drafted from it, and Safety", async ({ page, makeFolder }) => {
  await addFolder(page, await makeFolder("Tea shop", flawedApp));
  await press(page, "Check my app");
  await expect(region(page, "Check-up").getByRole("status").first()).toContainText(
    "could put your app or its users at risk",
    {
      timeout: 90_000,
    },
  );

  const leak = region(page, "How safe it is").getByRole("listitem").first();
  await expect(leak).toContainText("till.js");
  await expect(leak).toContainText("cancel the old one");
  await expect(region(page, "What was not checked")).toContainText("no tests of its own");
  await expect(region(page, "To-do list")).toContainText("nothing on your list");
  expect(await page.content()).not.toContain(leakedKey);
  await expectAccessible(page);

  await leak.getByRole("button", { name: "Fix this" }).dblclick();
  await expectHeading(page, "What must be true");
  await expect(box(page, "Thing to prove 1")).toHaveValue(/A check-up no longer finds this.*till\.js/);
  const draft = page.url();
  await press(page, "Save for later");
  await expect(region(page, "Goals").getByRole("listitem")).toHaveCount(1);
  await goTo(page, "Project", "Check-up");
  await leak.getByRole("link", { name: "See its goal" }).click();
  await expect(page).toHaveURL(draft);
  await expect(page.getByText("That same check will prove it is gone")).toBeVisible();

  await follow(page, "Tea shop");
  await goTo(page, "Project", "Safety");
  await expect(page.getByRole("main").getByRole("heading", { level: 3 })).toHaveCount(28);
  await expect(region(page, "Enforced")).toContainText("A key or password leaks");
  await expect(region(page, "Enforced")).toContainText("The bill runs away");
  await expect(region(page, "Partly covered")).toContainText("The builder cheats on the tests");
  await expectAccessible(page);
  await region(page, "Not available here").getByRole("link", { name: "Connect a builder" }).first().click();
  await expectHeading(page, "Settings");
});
