import { rename } from "node:fs/promises";
import { expect, type Page } from "@playwright/test";
import { test } from "../../journeys/support/fixtures";
import { flawedApp, leakedKey } from "../../journeys/support/flawed-app";
import { hold } from "../../journeys/support/hold";
import {
  addFolder,
  approvePlan,
  connectBuilder,
  expectHeading,
  expectStatus,
  follow,
  goTo,
  press,
  region,
  setDial,
} from "../../journeys/support/owner";
import { builderOf, building, draftGoal, pagesNamed, site } from "../../journeys/support/site";
import { finish, write } from "../../support/mock-model";
import { output, shoot } from "./shoot";

const expectSummary = (page: Page, text: string) =>
  expect(region(page, "Check-up").getByRole("status").first()).toContainText(text, { timeout: 120_000 });

test("a check-up of a flawed app, and Safety", async ({ page, makeFolder }) => {
  const complaints = "for n in $(seq 400); do echo \"src/page$n.js:3:1: 'x' is never used (no-unused-vars)\"; done";
  const folder = await makeFolder("Tea shop", {
    ...flawedApp,
    "package.json": JSON.stringify({ type: "module", main: "server.js", scripts: { lint: "sh lint.sh" } }),
    "lint.sh": `sleep 12; ${complaints}; exit 1\n`,
  });
  await addFolder(page, folder);
  await shoot(page, "project-check-up");
  await goTo(page, "Project", "Check-up");
  await expectSummary(page, "Find out");
  await shoot(page, "check-up-empty");
  await press(page, "Check my app");
  await expectSummary(page, "We are checking");
  await shoot(page, "check-up-running");
  await expectSummary(page, "We found");
  await shoot(page, "check-up");
  await page.getByRole("link", { name: /See all 400/ }).click();
  await expectHeading(page, "400 problems");
  await shoot(page, "check-up-one-check");
  await follow(page, "Check-up");
  await expectSummary(page, "We found");
  await page.getByRole("button", { name: "Fix this" }).first().click();
  await expectHeading(page, "What must be true");
  await shoot(page, "check-up-draft");

  await follow(page, "Tea shop");
  await goTo(page, "Project", "Safety");
  await expect(region(page, "Enforced")).toBeVisible();
  await shoot(page, "safety");
  await follow(page, "Project settings");
  await expect(region(page, "Layers (advanced)")).toBeVisible();
  await shoot(page, "project-settings-advanced");

  await goTo(page, "Project", "Check-up");
  await rename(folder, `${folder} moved`);
  await press(page, "Check again");
  await expectSummary(page, "We could not check");
  await shoot(page, "check-up-failed");
  await follow(page, "Settings");
  await follow(page, "See what guards you");
  await expectHeading(page, "Safety");
  await shoot(page, "safety-computer");
});

test("a step that changes the app's own tests", async ({ page, model, makeFolder }) => {
  const pieces = pagesNamed("menu");
  const priced = (price: number) => ({
    "price.js": `exports.price = ${price};\n`,
    "test/price.test.js": `const assert = require("node:assert");\nconst { test } = require("node:test");\nconst { price } = require("../price.js");\n\ntest("the price of tea", () => assert.equal(price, ${price}));\n`,
  });
  const edits = Object.entries(priced(4)).map(([file, text]) => write(file, text));
  Object.assign(model.script, builderOf(pieces), { implementer: [...edits, ...building(pieces[0])] });
  const manifest = JSON.stringify({ main: "price.js", scripts: { test: "node --test test/" } });
  await connectBuilder(page, model);
  await addFolder(page, await makeFolder("Corner café", { ...site, ...priced(3), "package.json": manifest }));
  await press(page, "Check my app");
  await expectSummary(page, "We found no problems in what we checked.");
  await shoot(page, "check-up-clean");
  await goTo(page, "Project", "Overview");
  await draftGoal(page, "Put up the new menu", pieces);
  await press(page, "Start the work");
  await approvePlan(page);
  await expect(page.getByText("This step changes your app’s own tests.")).toBeVisible({ timeout: 120_000 });
  await shoot(page, "decision-test-changes");
});

test("what the gates find in a goal, and the to-do list", async ({ page, model, makeFolder }) => {
  const pieces = pagesNamed("menu", "story");
  const remark = (topic: string, headline: string) => ({ severity: "low", topic, file: "menu.html", headline });
  const review = hold([
    finish({
      findings: [
        remark("input", "The menu shows nothing at all when the kitchen is closed."),
        remark("design", "The prices are typed into the page, so each change needs a builder."),
      ],
    }),
  ]);
  const secondTry = hold(building(pieces[0]));
  Object.assign(model.script, builderOf(pieces), {
    implementer: ({ brief, turn }) => {
      if (turn === 1)
        return [write("menu.html", `<h1>Our menu</h1>\n<script>pay("${leakedKey}");</script>\n`), finish()];
      return brief.includes("Task 1 of") ? secondTry.reply() : building(pieces[1]);
    },
    reviewer: review.reply,
  });
  await connectBuilder(page, model);
  await addFolder(page, await makeFolder("Corner café", site));
  await setDial(page, "Copilot");
  await draftGoal(page, "Tell people about the café", pieces);
  await press(page, "Start the work");
  await approvePlan(page);
  await secondTry.asked;
  await expect(region(page, "Checks on the latest try")).toContainText("We stopped the change");
  await shoot(page, "goal-gates");
  secondTry.release();
  const keep = page.getByRole("button", { name: "Keep this step" });
  await review.asked;
  await expect(page.getByRole("list", { name: "Which checks the work is at" })).toBeVisible();
  await shoot(page, "goal-review");
  review.release();
  for (const step of [1, 2]) {
    await expectStatus(page, `Step ${step} passed its checks.`);
    if (step === 1) await shoot(page, "decision-gates");
    await keep.click();
  }
  await expectStatus(page, "Everything you asked for is proven.");
  await follow(page, "Report");
  await expect(region(page, "What the checks caught")).toBeVisible();
  await shoot(page, "report-gates");
  const [download] = await Promise.all([page.waitForEvent("download"), follow(page, "Download")]);
  await download.saveAs(`${output}/report-gates.html`);
  await press(page, "Add to my app");
  await expectStatus(page, "The work is now in your app.");

  await follow(page, "Corner café");
  await press(page, "Check my app");
  await expectSummary(page, "We found");
  await shoot(page, "check-up-to-do");
  await page.getByRole("button", { name: "Not needed" }).first().click();
  await expect(region(page, "To-do list")).toContainText("One thing not needed");
});
