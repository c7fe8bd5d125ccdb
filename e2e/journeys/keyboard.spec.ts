import { existsSync } from "node:fs";
import { expect, type Locator } from "@playwright/test";
import { rightKey, test } from "./support/fixtures";
import { box, expectHeading, expectStatus, region } from "./support/owner";
import { builderOf, pagesNamed, site } from "./support/site";

const mostTabs = 60;

test("from first run to a change in the app, by keyboard alone", async ({ page, model, makeFolder }) => {
  const pieces = pagesNamed("menu");
  Object.assign(model.script, builderOf(pieces));
  const folder = await makeFolder("Corner café", site);

  const tabTo = async (target: Locator) => {
    await expect(target).toBeVisible();
    for (let tabs = 0; tabs < mostTabs && !(await target.evaluate((each) => each.matches(":focus"))); tabs++)
      await page.keyboard.press("Tab");
    await expect(target).toBeFocused();
    // A choice that is drawn as a card shows its focus on the card.
    const showsFocus = (each) =>
      [each, each.closest("label")].some((part) => part && getComputedStyle(part).outlineStyle !== "none");
    expect(await target.evaluate(showsFocus)).toBe(true);
  };
  const choose = async (role: "button" | "link", name: string) => {
    await tabTo(page.getByRole(role, { name, exact: true }));
    await page.keyboard.press("Enter");
  };
  const type = async (target: Locator, text: string) => {
    await tabTo(target);
    await page.keyboard.insertText(text);
  };

  await choose("link", "Settings");
  await expectHeading(page, "Settings");
  await type(page.getByLabel("Key", { exact: true }), rightKey);
  await tabTo(page.locator("summary").filter({ hasText: /^Advanced$/ }));
  await page.keyboard.press("Enter");
  await type(box(page, "Address"), model.url);
  await expect(box(page, "Address")).toHaveValue(model.url);
  await choose("button", "Connect this builder");
  await expect(page.getByText("A builder is connected")).toBeVisible();

  await choose("link", "Get started");
  await expect(page).toHaveTitle(/Get started/);
  await choose("link", "New project");
  await expectHeading(page, "New project");
  await tabTo(page.getByRole("radio", { checked: true }).first());
  for (const _ of ["a new website", "a folder"]) await page.keyboard.press("ArrowDown");
  await type(box(page, "Folder"), folder);
  await choose("button", "Create the project");
  await expect(region(page, "What we found")).toBeVisible();

  await choose("link", "New goal");
  await type(box(page, "Your goal"), "Put up the new menu");
  await choose("button", "Save and continue");
  await expect(box(page, "Thing to prove 1")).toHaveValue(pieces[0].criterion);
  await choose("button", "Save and continue");
  await expectHeading(page, "How we will check");
  await choose("button", "Save and continue");
  await choose("button", "Start the work");

  await expectStatus(page, "May the builder start on this plan?");
  await choose("button", "Start building");
  await expectStatus(page, "Everything you asked for is proven.");
  await choose("link", "Read the report and decide");
  await expect(region(page, "What you asked for")).toBeVisible();
  await choose("button", "Add to my app");
  await expectStatus(page, "The work is now in your app.");
  expect(existsSync(`${folder}/menu.html`)).toBe(true);
});
