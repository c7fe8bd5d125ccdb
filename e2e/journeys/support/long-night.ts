import { expect, type Page, test } from "@playwright/test";
import { rejectionHeading } from "../../../lib/agents/roles/implement";
import { madeUpKey } from "../../support/made-up-key";
import { finish, type Turn, write } from "../../support/mock-model";
import type { Model } from "./fixtures";
import { addFolder, box, connectBuilder, expectStatus, follow, goTo, press, problem, region, setDial } from "./owner";
import { builderOf, building, draftGoal, pagesNamed } from "./site";

const pieces = pagesNamed("hours", "menu");
const spendBox = "How much may it spend?";

/** It mends the one page after leaking a key, and never manages the other. */
function implementer({ brief, turn }: Turn) {
  if (brief.includes("Task 2 of 2")) return [write("menu.html", `<h1>Draft ${turn}</h1>\n`), finish()];
  const leak = write("hours.html", `<h1>Our hours</h1><p>${madeUpKey("night")}</p>\n`);
  return brief.includes(rejectionHeading) ? building(pieces[0]) : [leak, finish()];
}

/** One goal that meets each kind of stop in turn. `look` is called at each screen that is new. */
export async function longNight(page: Page, model: Model, folder: string, look: (screen: string) => Promise<void>) {
  Object.assign(model.script, builderOf(pieces), { implementer: { status: 429, retryAfter: 3600 } });
  await connectBuilder(page, model);
  await addFolder(page, folder);
  await setDial(page, "Autopilot");

  await test.step("set limits in the owner's own units", async () => {
    await follow(page, "Project settings");
    await box(page, spendBox).fill("not much");
    await box(page, "How long may it work?").fill("1h30");
    await press(page, "Save the limits");
    await expect(problem(page)).toContainText("We cannot read “not much” as a limit on money.");
    await box(page, spendBox).fill("1 dollar");
    await press(page, "Save the limits");
    await expect(problem(page)).toBeHidden();
    await look("project-limits");
    await draftGoal(page, "Add two pages", pieces);
    await expect(page.getByRole("main")).toContainText("1 hour 30 minutes");
    await press(page, "Start the work");
  });

  await test.step("wait for the provider, and pause", async () => {
    await expectStatus(page, "we must slow down");
    await look("waiting");
    await press(page, "Pause");
    await expectStatus(page, "You paused this goal.");
  });

  await test.step("meet the money limit, and raise it", async () => {
    model.script.implementer = implementer;
    model.reportTokens((job) => (job === "implementer" ? [150_000, 1000] : [1000, 100]));
    await press(page, "Carry on");
    await expectStatus(page, "We stopped so as not to go past your limit of $1.");
    await expect(region(page, "Status")).toContainText(/\$0\.\d\d of at most \$1/);
    await look("money-limit");
    await press(page, "Raise the limit");
    await expect(box(page, spendBox)).toBeFocused();
    await box(page, spendBox).fill("$20");
    await look("raising-the-limit");
    await press(page, "Save the limits and carry on");
  });

  await test.step("meet the breaker, and keep what is proven", async () => {
    await expectStatus(page, "the same problem came back three times");
    await expect(region(page, "Status")).toContainText("Proven so far: 1 of 2 on your list.");
    for (const name of ["Write a hint", "Try another approach", "Give up"])
      await expect(page.getByRole("button", { name })).toBeVisible();
    await look("breaker");
    await press(page, "Keep what is proven");
    await press(page, "Drop the rest");
    await expectStatus(page, "Ready to add");
    await look("partly-proven");
  });

  await test.step("read the week's report and the lesson, and delete it", async () => {
    await page.getByRole("main").getByRole("link", { name: "cafe", exact: true }).first().click();
    await goTo(page, "Project", "Reports");
    await expect(page.getByRole("main")).toContainText("One goal was proven. None was added to your app.");
    await look("weeks");
    await goTo(page, "Project", "Lessons");
    await expect(region(page, "Lessons")).toContainText("Where we learned it");
    await look("lessons");
    await page.getByRole("button", { name: /^Delete/ }).click();
    await expect(region(page, "Lessons")).toContainText("There are no lessons yet.");
  });
}
