import { expect } from "@playwright/test";
import { test } from "../../journeys/support/fixtures";
import { hold } from "../../journeys/support/hold";
import {
  addFolder,
  box,
  confirmAndStart,
  connectBuilder,
  expectStatus,
  follow,
  goTo,
  press,
  region,
  writeGoal,
} from "../../journeys/support/owner";
import { club, guestBook } from "../../journeys/support/whole-apps";
import { finish } from "../../support/mock-model";
import { shoot } from "./shoot";

const slowly = { timeout: 240_000 };

test("an app of two parts on a stand-in, and the choice of live data", async ({ page, model, makeFolder }) => {
  await connectBuilder(page, model);
  await follow(page, "Wheelhouse");
  await addFolder(page, await makeFolder("Guest book", guestBook));
  await expect(region(page, "What we found")).toContainText("We are starting a copy");
  await shoot(page, "found-looking");
  await expect(region(page, "What we found")).toContainText("its first page shows", slowly);
  await shoot(page, "found");
  await press(page, "Have the builder set it up");
  await shoot(page, "found-set-up-question");
  const setUp = hold([finish({ sample_sql: "insert into guests (name) values ('Ada');" })]);
  model.script["set-up"] = setUp.reply;
  await press(page, "Set it up");
  await setUp.asked;
  await shoot(page, "found-setting-up");
  setUp.release();
  await expect(region(page, "What we found")).toContainText("data that the builder made up", slowly);
  await shoot(page, "found-sample-data");
  await press(page, "Forget this set-up");
  await press(page, "Forget it");
  await expect(region(page, "What we found")).toContainText("None yet.");
  await follow(page, "Change this");
  await press(page, "Use my live data instead");
  await shoot(page, "live-data-question");
  await press(page, "I accept the risk");
  await expect(region(page, "Live data")).toContainText("You let copies use your live data.");
  await shoot(page, "live-data");
  await goTo(page, "Project", "Activity");
  await expect(page.getByRole("main")).toContainText("let copies of your app use live data");
});

test("a missing setting, on the project and on a goal", async ({ page, model, makeFolder }) => {
  await connectBuilder(page, model);
  await follow(page, "Wheelhouse");
  await addFolder(page, await makeFolder("Club", club));
  await expect(box(page, "CLUB_NAME")).toBeVisible(slowly);
  await shoot(page, "found-missing-setting");
  model.script.draft = [finish({ criteria: ["The opening day is shown"] })];
  await writeGoal(page, "Show the opening day");
  await expect(box(page, "Thing to prove 1")).toHaveValue("The opening day is shown");
  await confirmAndStart(page);
  await expectStatus(page, "The setting CLUB_NAME is missing.", slowly.timeout);
  await shoot(page, "goal-missing-setting");
  await box(page, "CLUB_NAME").fill("Chess club");
  await press(page, "Save and carry on");
  await expect.poll(() => model.latest("tester"), slowly).toBeDefined();
});

test("a first page that needs a site", async ({ page, makeFolder }) => {
  const script = 'document.body.textContent = await (await fetch("https://menu.invalid/today")).text();';
  const index = `<!doctype html><html lang="en"><title>Menu</title><body><script type="module">${script}</script>`;
  await addFolder(page, await makeFolder("Menu", { "index.html": index }));
  await expect(page.getByRole("button", { name: "Allow menu.invalid" })).toBeVisible(slowly);
  await shoot(page, "found-needs-site");
});
