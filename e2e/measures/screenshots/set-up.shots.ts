import path from "node:path";
import { createClient } from "@libsql/client";
import { expect } from "@playwright/test";
import { test } from "../../journeys/support/fixtures";
import {
  addFolder,
  box,
  confirmAndStart,
  connectBuilder,
  describeBuilder,
  expectHeading,
  expectStatus,
  follow,
  goToNewProject,
  press,
  problem,
  region,
  writeGoal,
} from "../../journeys/support/owner";
import { launchWheelhouse } from "../../support/launch-wheelhouse";
import { finish } from "../../support/mock-model";
import { discount, shop } from "../../support/shop";
import { shoot } from "./shoot";

test("first run, projects and settings", async ({ page, model, makeFolder, ownerHome, wheelhouse }) => {
  await expect(page.getByText("It has all that Wheelhouse needs.")).toBeVisible();
  await shoot(page, "first-run");
  await page.getByText("Choose a builder").click();
  await describeBuilder(page, model, "wrong-key");
  await press(page, "Test connection");
  await expect(problem(page)).toBeVisible();
  await shoot(page, "first-run-wrong-key");
  await connectBuilder(page, model);
  await page.getByText("in place").click();
  await shoot(page, "settings");

  const folder = await makeFolder("Corner shop", shop);
  await makeFolder("Photos", { "list.txt": "" });
  await goToNewProject(page);
  await expectHeading(page, "New project");
  await shoot(page, "new-project");
  await page.getByRole("radio", { name: "In a folder" }).check();
  await press(page, "Browse");
  await expect(page.getByText("Looks like an app")).toBeVisible();
  await shoot(page, "new-project-folder");
  await page.getByRole("radio", { name: "Online" }).check();
  await box(page, "Address").fill(`file://${ownerHome}/old-site`);
  await press(page, "Create the project");
  await expect(page.getByRole("button", { name: "Try again" })).toBeVisible();
  await shoot(page, "project-failed");

  await addFolder(page, folder);
  await shoot(page, "project-empty");
  await follow(page, "Project settings");
  await expect(region(page, "Private files")).toBeVisible();
  await shoot(page, "project-settings");

  const database = createClient({ url: `file:${path.join(wheelhouse.home, "wheelhouse.db")}` });
  await database.execute("ALTER TABLE Setting RENAME TO Lost");
  await follow(page, "Settings");
  await expectHeading(page, "We could not show this page");
  await shoot(page, "error");
  await database.execute("ALTER TABLE Lost RENAME TO Setting").finally(() => database.close());

  await page.goto(`${wheelhouse.url}/goals/gone`);
  await expectHeading(page, "We cannot find that page");
  await shoot(page, "not-found");
  await wheelhouse.stop();
  await expect(page.getByText("We have lost touch")).toBeVisible();
  await shoot(page, "connection-lost");
});

test("a computer whose sandbox does not work", async ({ page, model, makeFolder }) => {
  const tools = await makeFolder("tools", {
    bwrap: "#!/bin/sh\necho 'No permission to make a namespace' >&2\nexit 1\n",
  });
  const lacking = await launchWheelhouse({ env: { PATH: `${tools}${path.delimiter}${process.env.PATH}` } });
  try {
    await page.goto(lacking.signInLink);
    await expect(page.getByText("One thing is missing.")).toBeVisible();
    await shoot(page, "first-run-computer-lacks");
    model.script.draft = [finish({ criteria: [discount.criterion] })];
    await connectBuilder(page, model);
    await addFolder(page, await makeFolder("Corner shop", shop));
    await expect(page.getByRole("radio", { name: "Autopilot" })).toBeDisabled();
    await shoot(page, "project-no-autopilot");
    await writeGoal(page, discount.goal);
    await expect(box(page, "Thing to prove 1")).toHaveValue(discount.criterion);
    await confirmAndStart(page);
    await expectStatus(page, "Cannot go on");
    await shoot(page, "goal-blocked-computer");
    await press(page, "Allow it for this project");
    await shoot(page, "confirm");
    await press(page, "I accept the risk");
    await expect(page.getByRole("button", { name: "Take that back" })).toBeVisible();
  } finally {
    await lacking.stop();
  }
});
