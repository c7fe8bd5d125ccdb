import { rename } from "node:fs/promises";
import { expect } from "@playwright/test";
import { zip } from "../support/archives";
import { discount, honestBuilder, shop } from "../support/shop";
import { expectAccessible } from "./support/accessibility";
import { test } from "./support/fixtures";
import {
  addFolder,
  approvePlan,
  box,
  confirmAndStart,
  confirmList,
  connectBuilder,
  expectHeading,
  expectStatus,
  follow,
  goToNewProject,
  press,
  problem,
  region,
  writeGoal,
} from "./support/owner";

test("each slip gets a cause and a next step, and nothing typed is lost", async ({ page, makeFolder, wheelhouse }) => {
  const folder = await makeFolder("Café app", shop);
  const goal = `امنح الأعضاء خصمًا ${"x".repeat(150)}`;
  await page.setViewportSize({ width: 375, height: 740 });

  await test.step("a zip file that was cut short, then the whole one, which is larger than any form", async () => {
    const whole = zip({ "cafe/index.html": "<h1>Café</h1>", "cafe/film.mp4": "x".repeat(12_000_000) });
    const send = async (buffer) => {
      await page.getByLabel(/Choose a.* zip file/).setInputFiles({ name: "cafe-main.zip", mimeType: "", buffer });
      await press(page, "Create the project");
    };
    await goToNewProject(page);
    await page.getByRole("radio", { name: "In a zip file" }).check();
    await send(whole.subarray(0, 100));
    await expect(problem(page)).toContainText("That zip file is damaged, or was cut short.");
    await expectAccessible(page);
    await send(whole);
    await expect(region(page, "What we found")).toContainText(/A plain website.*cafe-main\.zip/);
  });

  await test.step("a missing folder", async () => {
    await page.goto(`${wheelhouse.url}/projects/new`);
    await page.getByRole("radio", { name: "In a folder" }).check();
    await press(page, "Browse");
    await page.getByRole("button", { name: "Café app Looks like an app" }).click();
    await expect(box(page, "Folder")).toHaveValue(folder);
    await box(page, "Folder").fill(`${folder}s`);
    await press(page, "Create the project");
    await expect(problem(page)).toContainText(/There is no folder at .*Check the spelling/);
    await expect(box(page, "Folder")).toHaveValue(`${folder}s`);
    await expectAccessible(page);
    await box(page, "Folder").fill(folder);
    await press(page, "Create the project");
  });

  await test.step("a folder that was given a new name", async () => {
    await expect(region(page, "What we found")).toContainText(folder);
    await rename(folder, `${folder} 2`);
    await page.reload();
    await expect(region(page, "Where is your app now?")).toContainText(`It was at ${folder}.`);
    await expectAccessible(page);
    await box(page, "Folder").fill(`${folder} 2`);
    await press(page, "Use this folder");
    await expect(region(page, "What we found")).toContainText(`${folder} 2`);
  });

  await test.step("an empty goal, and one that is too long", async () => {
    await follow(page, "New goal");
    await press(page, "Save and continue");
    await expect(problem(page)).toContainText("The goal is empty.");
    await expectAccessible(page);
    await box(page, "Your goal").fill("a".repeat(4001));
    await press(page, "Save and continue");
    await expect(problem(page)).toContainText("longer than 4,000 characters");
    await expect(box(page, "Your goal")).toHaveValue("a".repeat(4001));
    // In a field that is not drawn, since laying out so much text takes the browser many seconds.
    const setPadding = (size) =>
      box(page, "Your goal").evaluate(({ form }, length) => {
        form.querySelector("[name=padding]")?.remove();
        form.append(
          Object.assign(document.createElement("input"), {
            type: "hidden",
            name: "padding",
            value: "é".repeat(length),
          }),
        );
      }, size);
    await setPadding(2_100_000);
    await press(page, "Save and continue");
    await expect(problem(page)).toContainText("more than the 4 MB");
    await expect(box(page, "Your goal")).toHaveValue("a".repeat(4001));
    await setPadding(0);
    await box(page, "Your goal").fill(goal);
    await press(page, "Save and continue");
  });

  await test.step("Back leads to the same draft", async () => {
    await expectHeading(page, "What must be true");
    const list = page.url();
    await page.goBack();
    await expect(box(page, "Your goal")).toHaveValue(goal);
    await box(page, "Your goal").fill(`${goal}!`);
    await press(page, "Save and continue");
    await expect(page).toHaveURL(list);
  });

  await test.step("no criteria, then a pasted list", async () => {
    await expectHeading(page, "What must be true");
    await press(page, "Save and continue");
    await expect(problem(page)).toContainText("There is nothing to prove yet");
    // As Safari sends the Enter that picks a word.
    await box(page, "Thing to prove 1").dispatchEvent("keydown", { key: "Enter", keyCode: 229 });
    await expect(box(page, "Thing to prove 2")).toBeHidden();
    await box(page, "Thing to prove 1").fill("1. Klasse kostet mehr\n2. Klasse kostet weniger");
    await press(page, "Put them back");
    await expect(box(page, "Thing to prove 2")).toHaveValue("2. Klasse kostet weniger");
    await press(page, "Remove number 2");
    await box(page, "Thing to prove 1").fill("- [ ] Members pay less\n\n2) 会員は割引を受ける\n• Members pay less");
    await press(page, "Save for later");
    await region(page, "Goals").getByRole("link").click();
    await expect(box(page, "Thing to prove 1")).toHaveValue("Members pay less");
    await expect(box(page, "Thing to prove 2")).toHaveValue("会員は割引を受ける");
    await expect(box(page, "Thing to prove 3")).toBeHidden();
    await expectAccessible(page);
  });

  await test.step("unsaved edits, a limit that is no number, and no builder", async () => {
    await makeFolder("Café app 2", { "README.md": "# Edited\n", ".env": "KEY=1\n" });
    await confirmList(page);
    await expect(page.getByText("Saving leaves out")).toContainText(".env");
    await expectAccessible(page);
    await press(page, "Save my changes first");
    await expect(page.getByText("You have unsaved edits")).toBeHidden();

    await follow(page, "Change: When does it stop?");
    await box(page, "How many tries may it make?").fill("lots");
    await press(page, "Save and continue");
    await expect(problem(page)).toContainText("We cannot read “lots” as a limit on tries.");
    await expect(box(page, "How many tries may it make?")).toHaveValue("lots");
    await expectAccessible(page);
    await box(page, "How many tries may it make?").fill("7");
    await press(page, "Save and continue");
    await expect(region(page, "How the work will run")).toContainText("2 hours of work, seven tries");
    await press(page, "Start the work");
    await expect(problem(page)).toContainText("No builder is connected yet.");
  });

  await test.step("a link to a draft that was deleted", async () => {
    await press(page, "Delete this draft");
    await press(page, "Delete it");
    await expect(page.getByRole("link", { name: "Write your first goal" })).toBeVisible();
    await page.goBack();
    await expectHeading(page, "We cannot find that page");
    await expectAccessible(page);
    await page.goForward();
  });

  await test.step("Wheelhouse is closed while a goal is being typed", async () => {
    await follow(page, "New goal");
    await box(page, "Your goal").fill("Not lost");
    // A change in another tab makes this one redraw, and that request gets no answer.
    const address = page.url();
    await page.route(`${address}*`, (route) => route.abort());
    const other = await page.context().newPage();
    await Promise.all([other.waitForRequest("**/live"), other.goto(`${wheelhouse.url}/settings`)]);
    const failed = page.waitForEvent("requestfailed", (request) => request.url().startsWith(address));
    await Promise.all([failed, press(other, "Check again")]);
    await other.close();
    await page.unrouteAll();
    await wheelhouse.stop();
    await expect(page.getByText("We have lost touch with Wheelhouse.")).toBeVisible();
    await press(page, "Save and continue");
    await expect(problem(page)).toContainText("Wheelhouse did not answer.");
    await expect(box(page, "Your goal")).toHaveValue("Not lost");
  });
});

test("a failed install and a key that stops working can both be put right", async ({ page, model, makeFolder }) => {
  const manifest = { ...JSON.parse(shop["package.json"]), dependencies: { gone: "file:./gone.tgz" } };
  const turnedAway = { status: 401 };
  Object.assign(model.script, { draft: turnedAway, tester: turnedAway });
  await connectBuilder(page, model);
  await addFolder(page, await makeFolder("shop", { ...shop, "package.json": JSON.stringify(manifest) }));

  await writeGoal(page, discount.goal);
  await box(page, "Thing to prove 1").fill(discount.criterion);
  await expect(page.getByText("The builder could not draft a list")).toBeVisible({ timeout: 60_000 });
  await expect(box(page, "Thing to prove 1")).toHaveValue(discount.criterion);
  await confirmAndStart(page);

  await expectStatus(page, "Cannot go on");
  await expect(region(page, "Status")).toContainText("Nothing has been built yet.");
  await expectAccessible(page);
  await follow(page, "Check the project’s settings");
  await box(page, "Install").fill("");
  await press(page, "Save the commands");
  await expect(page.getByText("The commands are saved.")).toBeVisible();
  await expectAccessible(page);
  await page.goBack();
  await press(page, "Try again");

  await expectStatus(page, "Stopped");
  await expect(page.getByRole("link", { name: "Check the builder" })).toBeVisible();
  Object.assign(model.script, honestBuilder());
  await press(page, "Try again");
  await approvePlan(page);
  await expectStatus(page, "Ready to add");
});
