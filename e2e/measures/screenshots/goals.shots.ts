import path from "node:path";
import { expect } from "@playwright/test";
import { test } from "../../journeys/support/fixtures";
import { hold } from "../../journeys/support/hold";
import {
  addFolder,
  approvePlan,
  box,
  confirmList,
  connectBuilder,
  expectHeading,
  expectStatus,
  follow,
  press,
  problem,
  region,
} from "../../journeys/support/owner";
import { finish, write } from "../../support/mock-model";
import { checks, discount, discountCheck, shop, testFile, withDiscount } from "../../support/shop";
import { output, shoot } from "./shoot";

test("the practice goal and its report", async ({ page }) => {
  await press(page, "Try the practice project");
  await expectStatus(page, "Ready to add", 240_000);
  await shoot(page, "goal-ready");
  await follow(page, "Read the report and decide");
  await expect(region(page, "What you asked for")).toBeVisible();
  await shoot(page, "report");
  await page.pdf({ path: path.join(output, "report.pdf") });
  const [download] = await Promise.all([page.waitForEvent("download"), follow(page, "Download")]);
  await download.saveAs(path.join(output, "report.html"));
  await follow(page, "Ask for changes");
  await expectHeading(page, "Ask for changes");
  await shoot(page, "ask-for-changes");
  await page.goBack();
  await press(page, "Add to my app");
  await expectStatus(page, "The work is now in your app.");
  await shoot(page, "goal-added");
  await follow(page, "Practice: Corner Bakery");
  await expect(region(page, "Finished")).toBeVisible();
  await shoot(page, "project");
});

test("a new goal that meets trouble", async ({ page, model, makeFolder }) => {
  const criteria = [discount.criterion, "A member never pays less than nothing, however small the order is"];
  const draft = hold([finish({ criteria, question: "Should the discount also apply to delivery?" })]);
  const wrong = [write("src/shop.js", withDiscount(5)), finish({ summary: "Members now get their discount." })];
  const secondTry = hold(wrong);
  Object.assign(model.script, {
    draft: draft.reply,
    tester: checks({ 1: discountCheck, 2: "assert.equal(shop.memberPrice(2), 0)" }),
    plan: [
      finish({
        tasks: [1, 2].map((number) => ({
          title: ["Take ten off for members", "Stop prices at zero"][number - 1],
          files: ["src/shop.js"],
          criteria: [number],
        })),
      }),
    ],
    implementer: ({ turn }: { turn: number }) => (turn === 1 ? wrong : secondTry.reply()),
  });
  const needsSettings = testFile("reads its settings", '(await import("node:fs")).readFileSync(".env")');
  await connectBuilder(page, model);
  await addFolder(
    page,
    await makeFolder("Corner shop", { ...shop, "test/settings.test.js": needsSettings, ".env": "A=1\n" }),
  );
  await makeFolder("Corner shop", { "README.md": "# Edited\n", "orders.db": "" });

  await follow(page, "New goal");
  await press(page, "Save and continue");
  await expect(problem(page)).toBeVisible();
  await shoot(page, "new-goal-empty");
  await box(page, "Your goal").fill(discount.goal);
  await press(page, "Save and continue");
  await expect(page.getByText("The builder is drafting")).toBeVisible();
  await shoot(page, "new-goal-drafting");
  draft.release();
  await expect(box(page, "Thing to prove 3")).toBeVisible();
  await shoot(page, "new-goal-criteria");
  await confirmList(page);
  await follow(page, "Change: When does it stop?");
  await expectHeading(page, "How should the work run?");
  await shoot(page, "new-goal-limits");
  await press(page, "Save and continue");
  await expectHeading(page, "Check your answers");
  await shoot(page, "new-goal-check");

  await press(page, "Start the work");
  await expectStatus(page, "Needs your answer");
  await shoot(page, "goal-decision");
  await press(page, "Use a copy of this file");
  await approvePlan(page);
  await secondTry.asked;
  await expectStatus(page, "The builder is working");
  await shoot(page, "goal-working");
  secondTry.release();
  await expectStatus(page, "Stopped");
  await shoot(page, "goal-stopped");

  await follow(page, "Get started");
  await press(page, "Try the practice project");
  await expectStatus(page, "Ready to add", 240_000);
  await follow(page, "Wheelhouse");
  await expectHeading(page, "Home");
  await shoot(page, "home");
});
