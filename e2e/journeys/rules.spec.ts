import { readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { expect } from "@playwright/test";
import { actions } from "../../lib/domain/actions/action-table";
import { expectAccessible } from "./support/accessibility";
import { test } from "./support/fixtures";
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
  setRule,
} from "./support/owner";
import { builderOf, draftGoal, pagesNamed, site } from "./support/site";

const pieces = pagesNamed("menu");
const goal = "Add a menu page";
const keep = "Keep a finished step";

test("rules, guarded files and sites are set, and the log tells of it", async ({
  page,
  model,
  makeFolder,
  wheelhouse,
}) => {
  const rule = (title) => page.getByRole("listitem").filter({ has: page.getByRole("radiogroup", { name: title }) });
  const folder = await makeFolder("Café", site);
  Object.assign(model.script, builderOf(pieces));
  await connectBuilder(page, model);

  await test.step("a rule for all projects shows in each, and a lock holds", async () => {
    await goTo(page, "Main", "Rules");
    await setRule(page, keep, "Ask me");
    await expect(rule("Publish your app").getByRole("radio", { name: "Just do it" })).toBeDisabled();
    await expect(rule("Publish your app")).toContainText("Locked");
    await expectAccessible(page);
    await addFolder(page, folder);
    await goTo(page, "Project", "Rules");
    await expect(rule(keep)).toContainText("Your rule for all projects");
    await expect(rule("Start work on a plan")).toContainText("Set by the dial: Checkpoint");
    await setRule(page, "Break a goal into steps", "Never");
    await setRule(page, "Add the work to your app", "Just do it");
    await goTo(page, "Project", "Overview");
    await expect(page.getByText("You will not be asked about the result.")).toBeVisible();
    await goTo(page, "Project", "Rules");
    await press(page, "Reset Add the work to your app");
    await expect(rule("Add the work to your app")).toContainText("The usual rule");
  });

  await test.step("a guarded file is added to the usual ones, and a site is allowed", async () => {
    await follow(page, "Project settings");
    const [zones, hosts] = [region(page, "Guarded files"), region(page, "Allowed sites")];
    await expect(zones).toContainText("The files for payments");
    const usual = await zones.getByRole("listitem").allTextContents();
    await box(page, "Guard another file or folder").fill("../elsewhere");
    await press(page, "Guard it");
    await expect(problem(page)).toContainText("does not start inside your app");
    await box(page, "Guard another file or folder").fill("menu.html, legal");
    await press(page, "Guard it");
    await press(page, "Remove legal");
    await expect(zones.getByRole("listitem")).toHaveText([...usual, /^menu\.html/]);
    await expect(zones).not.toContainText("You have taken some");

    await box(page, "Allow a site").fill("not a site");
    await press(page, "Allow it");
    await expect(problem(page)).toContainText("is not the name of a site");
    await box(page, "Allow a site").fill("https://Maps.example.com/embed, fonts.example.com");
    await press(page, "Allow it");
    await press(page, "Remove fonts.example.com");
    await expect(hosts.getByRole("listitem")).toHaveText([/^maps\.example\.com/]);
    await expectAccessible(page);
  });

  await test.step("they change what is asked", async () => {
    await draftGoal(page, goal, pieces);
    await press(page, "Start the work");
    await expectStatus(page, "Your rules say never");
    await follow(page, "See the rules");
    await press(page, "Reset Break a goal into steps");
    await expect(rule("Break a goal into steps")).toContainText("The usual rule");
    await page.goBack();
    await press(page, "Try again");
    await expect(region(page, "Approve the plan")).toContainText("Changes a guarded file: menu.html");
    await approvePlan(page);
    await expectStatus(page, "Step 1 passed its checks.");
    await expect(region(page, "Keep step 1")).toContainText("Your rule for all projects is “Ask me”.");
    await press(page, "Keep this step");
    await expectStatus(page, "Ready to add");
    await press(page, "Throw this work away");
    await press(page, "Throw it away");
    await expectStatus(page, "You threw this work away.");
  });

  await test.step("a broken file names its line", async () => {
    const broken = "autonomy_overrides:\n  - { action_id: 102, class: R }\n  - { action_id: 12, class: maybe }\n";
    await writeFile(path.join(wheelhouse.home, "overrides.yml"), broken);
    await goTo(page, "Main", "Rules");
    await expect(problem(page)).toContainText("We could not read line 3");
    await rule(keep).getByRole("radio", { name: "Just do it" }).click();
    await expect(rule(keep).getByRole("alert")).toContainText("line 3");
    await expect(rule(keep).getByRole("radio", { name: "Ask me" })).toBeChecked();
    await expectAccessible(page);
  });

  await test.step("the log is read, filtered, downloaded and checked", async () => {
    const entries = page.getByRole("main").getByRole("listitem");
    const download = async (name) => {
      const [file] = await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name }).click()]);
      return readFile(await file.path(), "utf8");
    };
    await goTo(page, "Main", "Activity");
    await expectHeading(page, "Activity");
    await expect(entries.filter({ hasText: "You said yes" }).first()).toBeVisible();
    await page.getByText("Filter", { exact: true }).click();
    await page.getByLabel("What came of it").selectOption("Not allowed");
    await press(page, "Show these");
    await expect(entries).toHaveText([/Wheelhouse was not allowed to/]);
    expect(JSON.parse(await download("JSON"))).toMatchObject([
      { stage: "refused", actionId: actions.createTasks.id, goal },
    ]);
    expect((await download("CSV")).trim().split("\r\n")).toEqual([
      expect.stringContaining("sentence"),
      expect.stringContaining("was not allowed to"),
    ]);
    await press(page, "Check the log");
    await expect(page.getByText("The record is whole.")).toBeVisible();
    await expectAccessible(page);
    await page.getByLabel("Who").selectOption("The tester");
    await press(page, "Show these");
    await expect(page.getByText("Nothing matches.")).toBeVisible();
    await follow(page, "Clear the filter");
    await page.getByRole("link", { name: "Café" }).first().click();
    await goTo(page, "Project", "Activity");
    await expect(entries.filter({ hasText: "was not allowed to" })).toHaveCount(1);
  });

  await test.step("the project is reset, renamed and removed, and the builder is let go", async () => {
    await follow(page, "Project settings");
    await press(page, "Go back to the usual list");
    await expect(page.getByRole("button", { name: "Remove menu.html" })).toBeHidden();
    await box(page, "Name").fill("Old café");
    await press(page, "Save the name");
    await expectHeading(page, "Old café");
    await press(page, "Remove this project");
    await press(page, "Remove it");
    await expectHeading(page, "Say what you want");
    expect(await readFile(path.join(folder, "home.html"), "utf8")).toBe(site["home.html"]);

    await goTo(page, "Main", "Settings");
    await page.getByText("Test or change the builder").click();
    await page.getByText("Spend less on small steps").click();
    await page.getByLabel("Cheaper model").fill("small-model");
    await press(page, "Save this builder");
    await expect(page.getByText("The builder works, and is saved.")).toBeVisible();
    await Promise.all([page.waitForRequest("**/live"), page.reload()]);
    await page.getByText("Test or change the builder").click();
    await expect(page.getByLabel("Cheaper model")).toHaveValue("small-model");
    await press(page, "Disconnect");
    await press(page, "Disconnect it");
    await expect(page.getByRole("button", { name: "Connect this builder" })).toBeVisible();
  });
});
