import { readFile } from "node:fs/promises";
import path from "node:path";
import { expect } from "@playwright/test";
import { finish, write } from "../support/mock-model";
import { checks, discount, honestBuilder, shop, shopSource, withDiscount } from "../support/shop";
import { expectAccessible } from "./support/accessibility";
import { rightKey, test } from "./support/fixtures";
import { hold } from "./support/hold";
import {
  addFolder,
  approvePlan,
  box,
  confirmAndStart,
  connectBuilder,
  describeBuilder,
  expectStatus,
  follow,
  press,
  problem,
  region,
  setDial,
  writeGoal,
} from "./support/owner";

test("stop, hint, carry on, ask for changes and throw away", async ({ page, model, makeFolder }) => {
  const folder = await makeFolder("shop", shop);
  const firstTry = hold(honestBuilder().implementer);
  Object.assign(model.script, honestBuilder(), {
    draft: [finish({ criteria: [discount.criterion] })],
    implementer: firstTry.reply,
  });
  await connectBuilder(page, model);
  await expectAccessible(page);
  await addFolder(page, folder);
  await writeGoal(page, discount.goal);
  await expect(box(page, "Thing to prove 1")).toHaveValue(discount.criterion);
  await confirmAndStart(page);
  await approvePlan(page);

  await test.step("a hint reaches the builder, and half of one outlives a stop", async () => {
    await firstTry.asked;
    const hint = box(page, "Give the builder a hint");
    await hint.fill("Prices are in src/shop.js");
    await press(page, "Send the hint");
    await expect(hint).toHaveValue("");
    await hint.fill("Half a thou");
    await expect(region(page, "What you told the builder")).toContainText("Not read yet");
    await press(page, "Stop");
    await expectStatus(page, "You stopped this goal.");
    await expect(hint).toHaveValue("Half a thou");
    await expectAccessible(page);

    firstTry.release();
    await press(page, "Carry on");
    await expectStatus(page, "Ready to add");
    expect(model.latest("implementer").brief).toContain("Prices are in src/shop.js");
    await expect(region(page, "What you told the builder")).toContainText(/Read.*Prices are in/);
  });

  await test.step("ask for a change that replaces what was asked", async () => {
    Object.assign(model.script, {
      tester: checks({ 2: "assert.equal(shop.memberPrice(100), 80)" }),
      implementer: [write("src/shop.js", withDiscount(20)), finish()],
    });
    await follow(page, "Read the report and decide");
    await follow(page, "Ask for changes");
    await page.getByRole("checkbox", { name: discount.criterion }).uncheck();
    await press(page, "Send it back to the builder");
    await expect(problem(page)).toContainText("You have not said what to change.");
    await expect(page.getByRole("checkbox", { name: discount.criterion })).not.toBeChecked();
    await expectAccessible(page);
    await box(page, "What else must be true?").fill("A member pays 80 for a 100 order");
    await press(page, "Send it back to the builder");
    await approvePlan(page);
    // The new wording is about money, so from here on each step is asked about.
    await expectStatus(page, "Step 2 passed its checks.");
    await press(page, "Keep this step");
    await expectStatus(page, "Ready to add");
    await expect(region(page, "What must be true").getByRole("listitem")).toHaveText([
      /pays 80.*Proven/,
      /for 90.*Taken out/,
    ]);
  });

  await test.step("take the request back, and the first round is ready again", async () => {
    await press(page, "Take back my request");
    await press(page, "Go back to the proven work");
    await expect(region(page, "What must be true").getByRole("listitem")).toHaveText([/for 90.*Proven/]);
    await expectStatus(page, "Ready to add");
  });

  await test.step("throw it away, after being asked", async () => {
    await press(page, "Throw this work away");
    await expect(page.getByRole("button", { name: "Keep it" })).toBeFocused();
    await expectAccessible(page);
    await press(page, "Throw it away");
    await expectStatus(page, "You threw this work away.");
    expect(await readFile(path.join(folder, "src/shop.js"), "utf8")).toBe(shopSource);
  });
});

test("the owner edits the same file meanwhile, and is led out without a terminal", async ({
  page,
  model,
  makeFolder,
}) => {
  Object.assign(model.script, honestBuilder(), { draft: [finish({ criteria: [discount.criterion] })] });
  const folder = await makeFolder("shop", shop);
  await addFolder(page, folder);
  await setDial(page, "Autopilot");
  await writeGoal(page, discount.goal);
  await press(page, "Save for later");
  await expect(region(page, "Goals")).toContainText("Not started");
  await follow(page, "Settings");
  await page.getByRole("radio", { name: "Another service" }).check();
  await box(page, "Model").fill("local-model");
  await describeBuilder(page, model, rightKey);
  await press(page, "Connect this builder");
  await expect(page.getByText("A builder is connected")).toBeVisible();
  await page.goBack();
  await follow(page, discount.goal);
  await press(page, "Ask the builder for ideas");
  await expect(box(page, "Thing to prove 1")).toHaveValue(discount.criterion);
  await confirmAndStart(page);
  await expectStatus(page, "Ready to add");
  await expect(region(page, "Status")).toContainText(/About \$0\.\d\d of at most \$10.*This is an estimate/);
  await expect(region(page, "Status")).toContainText("$15 for a million tokens read, and $75 for a million written");
  await page.getByText("Give the real price, or say that it is free").click();
  await expectAccessible(page);
  await press(page, "Count it as free");
  await expect(region(page, "Status")).toContainText("$0.00 of at most $10");

  const ownEdit = `${shopSource}export const mine = true;\n`;
  await makeFolder("shop", { "src/shop.js": ownEdit });
  await follow(page, "Read the report and decide");
  await press(page, "Add to my app");
  await expectStatus(page, "It would replace your own unsaved edits");
  await expectAccessible(page);
  await press(page, "Save my changes first");
  await expect(page.getByText("You have unsaved edits")).toBeHidden();
  await press(page, "Try again");
  await press(page, "Build it again on your app as it is now");
  await press(page, "Start over");
  await expect(region(page, "What you want")).toContainText(discount.criterion);
  expect(await readFile(path.join(folder, "src/shop.js"), "utf8")).toBe(ownEdit);
});
