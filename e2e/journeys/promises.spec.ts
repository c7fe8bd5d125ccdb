import { readFile } from "node:fs/promises";
import path from "node:path";
import { expect } from "@playwright/test";
import { finish, write } from "../support/mock-model";
import { expectAccessible } from "./support/accessibility";
import { test } from "./support/fixtures";
import { hold } from "./support/hold";
import {
  box,
  connectBuilder,
  expectHeading,
  expectPictures,
  expectStatus,
  follow,
  goTo,
  goToNewProject,
  press,
  region,
  setDial,
  writeGoal,
} from "./support/owner";

const counted = "The page says how many notes I have";
const listed = "The count is still right after a reload";
const welcomed = "Visitors are welcomed";

test("three goals in a row: promises follow a renamed button, then one is broken, mended, accepted and undone", async ({
  page,
  model,
  wheelhouse,
}) => {
  await connectBuilder(page, model);
  await follow(page, "Wheelhouse");
  await goToNewProject(page);
  await box(page, "Name").fill("Jotter");
  await press(page, "Create the project");
  await setDial(page, "Autopilot");
  const projectPage = page.url();
  const promises = region(page, "What your app is proven to do");

  const source = () => readFile(path.join(wheelhouse.home, "projects/jotter/src/pages.js"), "utf8");
  let original = await source();
  const adding = (...parts) => [write("src/pages.js", original.replace("</h1>", `$&${parts.join("")}`)), finish()];
  // biome-ignore lint/suspicious/noTemplateCurlyInString: this is the text of the starter's own template
  const [count, welcome] = ["<p>Notes kept: ${notes.length}</p>", "<p>Welcome back</p>"];
  model.script.plan = [finish({ tasks: [{ title: "Change the page", files: ["src/pages.js"], kind: "feature" }] })];

  const writeList = async (goal, criterion, ...others) => {
    model.script.draft = [finish({ criteria: [criterion, ...others] })];
    await writeGoal(page, goal);
    await expect(box(page, "Thing to prove 1")).toHaveValue(criterion);
    await press(page, "Save and continue");
    await expectHeading(page, "How we will check");
    return box(page, `Steps for: ${criterion}`);
  };
  const start = async () => {
    await press(page, "Save and continue");
    await press(page, "Start the work");
  };
  const accept = async () => {
    await press(page, "Add to my app");
    await expectStatus(page, "The work is now in your app.");
    await page.goto(projectPage);
  };

  await test.step("the owner writes steps, mends one, and tries them for free", async () => {
    const steps = await writeList("Count my notes, and play a tune", counted, listed);
    await steps.fill("1. type “Milk” into New note.\n2. Clik “Add note”\n3. SEE “Notes kept: 1”.");
    await press(page, "Use this");
    await expect(page.getByText("Three steps, understood.")).toBeVisible();
    await box(page, `Steps for: ${listed}`).fill('Start with "a first note"\nReload the page\nSee "Notes kept: 1"');
    await box(page, "The set-up “a first note”").fill('Type "Eggs" into "New note"\nClick "Add note"');
    await press(page, "Try the steps");
    await expect(page.getByText(/Fails at step 3/).first()).toBeVisible({ timeout: 60_000 });
    await expectAccessible(page);
    expect(model.latest("tester")).toBeUndefined();
  });

  await test.step("the first goal is proven in pictures, and becomes a promise", async () => {
    model.script.implementer = adding(count);
    await press(page, "Save and continue");
    await expect(page.getByRole("listitem").filter({ hasText: /^play a tune$/ })).toBeVisible();
    await press(page, "Start the work");
    await expectStatus(page, "One wish in your goal is not on your list.");
    await expectPictures(region(page, "What must be true"), 4);
    await follow(page, "Read the report and decide");
    await expectPictures(region(page, "What you asked for"), 4);
    await page.getByRole("button", { name: "Watch each step: After" }).first().click();
    await press(page, "Next step");
    await expect(page.getByRole("dialog")).toContainText("Step 2 of 3 Click “Add note”");
    await expect(page.getByRole("img", { name: /at step 2/ })).toHaveJSProperty("naturalWidth", 1280);
    await expectAccessible(page);
    await press(page, "Close");
    await accept();
    await expect(promises).toContainText(counted);
    await expectAccessible(page);
  });

  await test.step("the second goal renames the button: both promises follow, and nothing more is asked", async () => {
    const steps = await writeList('Change "Add note" to "Jot it down"', "The button says Jot it down");
    await steps.fill('See the "Jot it down" button');
    await start();
    await expectStatus(page, "Ready to add");
    await follow(page, "Read the report and decide");
    const held = region(page, "Your earlier promises");
    await expect(held.getByText("Holds, with new steps")).toHaveCount(2);
    await expect(held.getByRole("definition")).toHaveText(
      Array(2).fill(["Click “Add note”", "Click “Jot it down”"]).flat(),
    );
    await expectAccessible(page);
    await accept();
    await expect(promises).toContainText("Click “Jot it down”");
    original = original.replace("Add note", "Jot it down");
  });

  await test.step("the third goal really breaks one, and is blocked in the owner's words", async () => {
    const fixed = hold(adding(count, welcome));
    model.script.tester = [finish({ checks: [{ criterion: 1, steps: ['See "Welcome back"'] }] })];
    model.script.implementer = ({ brief }) => (brief.includes("breaks a promise") ? fixed.reply() : adding(welcome));
    const steps = await writeList("Welcome people", welcomed);
    await press(page, "Draft the steps for me");
    await expect(steps).toHaveValue('See "Welcome back"', { timeout: 60_000 });
    await start();
    await fixed.asked;
    await expect(region(page, "What has happened")).toContainText(`The work breaks a promise: “${counted}”.`);
    await expectAccessible(page);
    fixed.release();
    await expectStatus(page, "Ready to add");
    await expect(region(page, "Your earlier promises")).toContainText("Three promises hold");
  });

  await test.step("the owner tries the work before accepting it", async () => {
    const goalPage = page.url();
    await page.getByRole("link", { name: /^Try / }).first().click();
    await press(page, "Start a copy");
    const open = page.getByRole("link", { name: "Open it in a new tab" });
    const [copy] = await Promise.all([page.context().waitForEvent("page", { timeout: 60_000 }), open.click()]);
    await expect(copy.getByText("Welcome back")).toBeVisible();
    expect(await page.context().cookies(copy.url())).toEqual([]);
    await copy.close();
    expect(await source()).not.toContain("Welcome back");

    await page.goto(`${goalPage}/report`);
    await accept();
    await expect(promises).toContainText(welcomed);
    expect(await source()).toContain(count + welcome);
  });

  await test.step("it is undone, and its promise goes with it", async () => {
    await goTo(page, "Project", "History");
    await page.getByRole("listitem").filter({ hasText: "Welcome people" }).getByRole("button").click();
    await expect(page.getByRole("alertdialog")).toContainText(/data/);
    await expectAccessible(page);
    await press(page, "Undo this change");
    await expect(page.getByRole("button", { name: "Bring it back" })).toBeVisible();
    expect(await source()).toBe(original.replace("</h1>", `$&${count}`));
    await goTo(page, "Project", "Overview");
    await expect(promises).toContainText(counted);
    await expect(promises).not.toContainText(welcomed);
    await expect(promises).toContainText("Your app has changed since.");
    await expectAccessible(page);
    await press(page, "Check my promises now");
    await expect(promises).not.toContainText("Your app has changed since.", { timeout: 60_000 });
  });
});
