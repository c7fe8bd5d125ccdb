import { readdir } from "node:fs/promises";
import path from "node:path";
import { expect } from "@playwright/test";
import { finish, write } from "../support/mock-model";
import { expectAccessible } from "./support/accessibility";
import { test } from "./support/fixtures";
import {
  addFolder,
  box,
  connectBuilder,
  expectHeading,
  expectPictures,
  expectStatus,
  follow,
  goTo,
  press,
  problem,
  region,
  setDial,
  writeGoal,
} from "./support/owner";
import { club, guestBook, guestBookScript } from "./support/whole-apps";

const shows = "Your app starts, and its first page shows.";
const slowly = { timeout: 180_000 };

test("a page, a server and Postgres go through what we found, a check-up, a goal and a preview", async ({
  page,
  model,
  makeFolder,
  wheelhouse,
}) => {
  await connectBuilder(page, model);
  await follow(page, "Wheelhouse");
  await addFolder(page, await makeFolder("Guest book", guestBook));
  const found = region(page, "What we found");

  await test.step("what we found", async () => {
    await expect(found).toContainText(shows, slowly);
    await expect(found).toContainText(/website and .* server, with a Postgres database/);
    await expect(found).toContainText("stand-in for Postgres");
    await expectPictures(found, 1);
    await expect.poll(() => readdir(path.join(wheelhouse.home, "looks"))).toEqual([]);
    await expectAccessible(page);
    await setDial(page, "Autopilot");
  });

  await test.step("the check-up sees its pages, and leaves the picture alone", async () => {
    await press(page, "Check my app");
    await expect(region(page, "Check-up")).toContainText("Checked:", slowly);
    await expect(region(page, "What was not checked")).not.toContainText(/could not (start|open|see)|did not start/i);
    await expect(page.getByRole("main")).toContainText("We measured one page");
    await goTo(page, "Project", "Overview");
    await expectPictures(found, 1);
  });

  await test.step("a goal's steps store a guest, and see her again", async () => {
    const criterion = "A guest who signed is thanked";
    model.script.draft = [finish({ criteria: [criterion] })];
    model.script.plan = [finish({ tasks: [{ title: "Thank guests", files: ["client/guests.js"], kind: "feature" }] })];
    model.script.implementer = [write("client/guests.js", guestBookScript('"Thank you, " + name')), finish()];
    await writeGoal(page, "Thank each guest");
    await expect(box(page, "Thing to prove 1")).toHaveValue(criterion);
    await press(page, "Save and continue");
    await expectHeading(page, "How we will check");
    await box(page, `Steps for: ${criterion}`).fill(
      ["Open /", 'Type "Ada" into Your name', 'Click "Sign"', 'See "Ada"', "Open /", 'See "Thank you, Ada"'].join("\n"),
    );
    await press(page, "Save and continue");
    await press(page, "Start the work");
    await expectStatus(page, "Ready to add", slowly.timeout);
    await expectPictures(region(page, "What must be true"), 2);
  });

  await test.step("the owner stores a guest in a preview, and sees her after a reload", async () => {
    const goalPage = page.url();
    await page.getByRole("link", { name: /^Try / }).first().click();
    await press(page, "Start a copy");
    await expect(region(page, "The copy")).toContainText("Its data is in a stand-in", slowly);
    const [copy] = await Promise.all([page.context().waitForEvent("page"), follow(page, "Open it in a new tab")]);
    await copy.waitForLoadState();
    await box(copy, "Your name").fill("Grace");
    await press(copy, "Sign");
    await expect(copy.getByRole("listitem")).toHaveText(["Thank you, Grace"]);
    await copy.reload();
    await expect(copy.getByRole("listitem")).toHaveText(["Thank you, Grace"]);
    await copy.close();
    await page.goto(`${goalPage}/report`);
  });

  await test.step("once the work is added, the picture is said to be of an older version", async () => {
    await press(page, "Add to my app");
    await expectStatus(page, "The work is now in your app.");
    await follow(page, "Guest book");
    await expect(found).toContainText("older version");
  });
});

test("a missing setting is given where it is named, or comes from a private file", async ({ page, makeFolder }) => {
  await addFolder(page, await makeFolder("Club", { ...club, ".env": "CLUB_NAME=Chess club\n" }));
  const found = region(page, "What we found");
  const lacksIt = () => expect(found).toContainText("The setting CLUB_NAME is missing.", slowly);
  await lacksIt();
  await press(page, "Save and look again");
  await expect(problem(page)).toContainText("No value is filled in.");
  await expectAccessible(page);
  await box(page, "CLUB_NAME").fill('CLUB_NAME="Go club"');
  await press(page, "Save and look again");
  await expect(found).toContainText(shows, slowly);

  await follow(page, "Project settings");
  await expect(box(page, "Names and values")).toHaveValue('CLUB_NAME="Go club"');
  await expect(region(page, "Live data")).toHaveCount(0);
  await box(page, "Names and values").fill("");
  await press(page, "Save the test settings");
  await expect(page.getByText("The test settings are saved.")).toBeVisible();
  await goTo(page, "Project", "Overview");
  await lacksIt();
  await press(page, "Share “.env”");
  await press(page, "Share this file");
  await follow(page, "Project settings");
  await expect(region(page, "Private files").getByRole("listitem")).toContainText(".env");
});
