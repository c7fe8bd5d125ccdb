import { existsSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { test } from "../../journeys/support/fixtures";
import {
  addFolder,
  approvePlan,
  box,
  connectBuilder,
  expectHeading,
  expectStatus,
  follow,
  goTo,
  press,
  problem,
  region,
} from "../../journeys/support/owner";
import { builderOf, draftGoal, pagesNamed } from "../../journeys/support/site";
import { shoot } from "./shoot";

const home = `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>Corner café</title><main style="font-family: sans-serif; max-width: 40rem; margin: 3rem auto; padding: 0 1rem">
<h1>Corner café</h1><p>Tea, cake and a quiet table, every day from eight.</p><button>Book a table</button></main></html>\n`;

const expectCopy = (page: Page, text: string) =>
  expect(region(page, "The copy").getByRole("status").first()).toContainText(text, { timeout: 120_000 });

async function openCopy(page: Page): Promise<Page> {
  await expectCopy(page, "The copy is ready to try.");
  const [tab] = await Promise.all([page.context().waitForEvent("page"), follow(page, "Open it in a new tab")]);
  await expectHeading(tab, "Corner café");
  return tab;
}

test("trying a goal's work, then undoing it", async ({ page, model, makeFolder }) => {
  const pieces = pagesNamed("menu");
  Object.assign(model.script, builderOf(pieces));
  const folder = await makeFolder("Corner café", { "index.html": home });
  await connectBuilder(page, model);
  await addFolder(page, folder);
  await draftGoal(page, "Put up the new menu", pieces);
  await press(page, "Start the work");
  await approvePlan(page);
  await expectStatus(page, "Everything you asked for is proven.");
  await shoot(page, "try-link-goal");
  await follow(page, "Try it first");
  await press(page, "Start a copy");
  const tab = await openCopy(page);
  await tab.goto(new URL("/menu.html", tab.url()).href);
  await expectHeading(tab, "Our menu");
  await tab.close();
  await press(page, "Get a picture");
  await page.getByRole("img", { name: /Click a spot/ }).click({ position: { x: 220, y: 45 }, timeout: 90_000 });
  await shoot(page, "try-work");
  await follow(page, "Back to the goal");
  await follow(page, "Read the report and decide");
  await expect(region(page, "What you asked for")).toBeVisible();
  await shoot(page, "try-link-report");
  await press(page, "Add to my app");
  await expectStatus(page, "The work is now in your app.");

  await follow(page, "Corner café");
  await goTo(page, "Project", "History");
  await press(page, "Undo this");
  await shoot(page, "history-undo");
  await press(page, "Undo this change");
  await expect(page.getByText("You undid this.")).toBeVisible();
  expect(existsSync(`${folder}/menu.html`)).toBe(false);
  await shoot(page, "history-undone");
  await press(page, "Bring it back");
  await expect(page.getByText("You brought this back.")).toBeVisible();
  expect(existsSync(`${folder}/menu.html`)).toBe(true);
});

test("trying the app, and the settings for running it", async ({ page, makeFolder }) => {
  await addFolder(page, await makeFolder("Corner café", { "index.html": home }));
  await goTo(page, "Project", "History");
  await expect(region(page, "What changed in your app")).toBeVisible();
  await shoot(page, "history-empty");
  await goTo(page, "Project", "Try it");
  await expectCopy(page, "Use your app as a visitor would");
  await shoot(page, "try-empty");

  await follow(page, "Project settings");
  await box(page, "Start command").fill("sleep 15; node missing.js");
  await press(page, "Save how it starts");
  await box(page, "Names and values").fill("export SHOP='Corner café'\nPATH=/bin");
  await press(page, "Save the test settings");
  await expect(problem(page)).toContainText("“PATH” cannot be set here");
  await expect(box(page, "Names and values")).toHaveValue(/PATH/);
  await box(page, "User name or email").fill("test@example.com");
  await page.getByLabel("Password", { exact: true }).fill("hunter2");
  await press(page, "Save the test account");
  await expect(page.getByText("The test account is saved.")).toBeVisible();
  await shoot(page, "project-settings-running");
  for (const tab of ["", "/try", "/history", "/activity", "/settings"]) {
    const address = page.url().replace(/\/settings$/, tab);
    const sent = await page.evaluate(async (url) => (await fetch(url)).text(), address);
    expect([sent.includes("Corner café"), sent.includes("hunter2")]).toEqual([true, false]);
  }

  await goTo(page, "Project", "Try it");
  await press(page, "Start a copy");
  await expectCopy(page, "We are waiting for its first page.");
  await shoot(page, "try-starting");
  await expectCopy(page, "The copy is not running.");
  await shoot(page, "try-failed");
  await follow(page, "Open project settings");
  await box(page, "Start command").fill("");
  await press(page, "Save how it starts");
  await expect(region(page, "Running your app (advanced)")).toContainText("Saved.");
  await goTo(page, "Project", "Try it");
  await press(page, "Try again");
  await (await openCopy(page)).close();
  await page.getByRole("combobox", { name: "Screen" }).selectOption("Phone");
  await press(page, "Get a picture");
  await page.getByLabel("Or pick a thing on the page").selectOption("The button “Book a table”", { timeout: 90_000 });
  await box(page, "What should change?").fill("It is green");
  await shoot(page, "try-live");
  await press(page, "Stop the copy");
  await expectCopy(page, "You stopped it.");
  await shoot(page, "try-stopped");
  await press(page, "Draft a goal");
  await expectHeading(page, "What must be true");
  await expect(page.getByText(/“Book a table” on the home page, on a phone: It is green/).first()).toBeVisible();
});
