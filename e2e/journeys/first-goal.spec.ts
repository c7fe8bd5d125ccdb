import { readFile } from "node:fs/promises";
import path from "node:path";
import { expect } from "@playwright/test";
import { execa } from "execa";
import { finish, write } from "../support/mock-model";
import { expectAccessible } from "./support/accessibility";
import { rightKey, test } from "./support/fixtures";
import { hold } from "./support/hold";
import {
  approvePlan,
  box,
  confirmList,
  describeBuilder,
  expectStatus,
  follow,
  press,
  problem,
  region,
  writeGoal,
} from "./support/owner";

const criterion = "The home page says “Open every day from 8”";
const checkFile = "test/opening-times.test.js";
const check = `import assert from "node:assert/strict";
import { test } from "node:test";
import { homePage } from "../src/pages.js";

test("the home page gives the opening times", () => {
  assert.match(String(homePage({ notes: [] })), /Open every day from 8/);
});
`;

test("from first run to a change in the owner's app", async ({ page, model, wheelhouse }) => {
  const folder = path.join(wheelhouse.home, "projects", "marta-s-cafe");
  const git = async (...args) => (await execa("git", args, { cwd: folder })).stdout;

  await test.step("connect a builder, with a wrong key first", async () => {
    await expect(page.getByText("It has all that Wheelhouse needs.")).toBeVisible();
    await page.getByText("Choose a builder").click();
    await describeBuilder(page, model, "wrong-key");
    await press(page, "Connect this builder");
    await expect(problem(page)).toContainText(/key/);
    await expect(box(page, "Address")).toHaveValue(model.url);
    await expectAccessible(page);

    await describeBuilder(page, model, rightKey);
    await press(page, "Test connection");
    await expect(page.getByText("The connection works.")).toBeVisible();
    await press(page, "Connect this builder");
    await expect(page.getByRole("heading", { name: "A builder is connected" })).toBeVisible();
    const settings = await page.evaluate(async (url) => (await fetch(`${url}/settings`)).text(), wheelhouse.url);
    expect(settings).toContain("A builder is connected");
    expect(settings).not.toContain(rightKey);
  });

  await test.step("start a project", async () => {
    await follow(page, "New project");
    await box(page, "Name").fill("Marta's café");
    await expectAccessible(page);
    await press(page, "Create the project");
    await expect(region(page, "What we found")).toContainText("Tests of what it does");
    await expectAccessible(page);
  });

  await test.step("edit the list that the builder drafts", async () => {
    const draft = hold([
      finish({ criteria: ["It shows the times", "It has a map"], question: "Open on Sundays too?" }),
    ]);
    model.script.draft = draft.reply;
    await writeGoal(page, "Show our opening times");
    await expect(page.getByText("The builder is drafting a list")).toBeVisible();
    await box(page, "Thing to prove 1").fill(criterion);
    draft.release();

    await expect(page.getByRole("figure", { name: "The builder asks" })).toContainText("Open on Sundays too?");
    await expect(box(page, "Thing to prove 3")).toHaveValue("It has a map");
    await expect(box(page, "Thing to prove 1")).toHaveValue(criterion);
    await expect(box(page, "Thing to prove 1")).toBeFocused();
    await expectAccessible(page);
    await press(page, "Remove number 3");
    await press(page, "Remove number 2");
    await confirmList(page);

    await expect(region(page, "What you want").getByRole("listitem")).toHaveText([criterion]);
    await expect(region(page, "How the work will run")).toContainText(new URL(model.url).host);
    await expectAccessible(page);
  });

  const pages = await readFile(path.join(folder, "src/pages.js"), "utf8");
  const saying = (words) => [write("src/pages.js", pages.replace("<h1>Notes</h1>", `$&<p>${words}</p>`)), finish()];
  const secondTry = hold(saying("Open every day from 8"));
  Object.assign(model.script, {
    tester: [
      write(checkFile, check),
      finish({ checks: [{ criterion: 1, file: checkFile, command: `node --test ${checkFile}` }] }),
    ],
    plan: [finish({ tasks: [{ title: "Add the times to the page", files: ["src/pages.js"], criteria: [1] }] })],
    implementer: ({ turn }) => (turn === 1 ? saying("Open some days") : secondTry.reply()),
  });

  await test.step("see a first try sent back", async () => {
    await press(page, "Start the work");
    await approvePlan(page);
    await secondTry.asked;
    await expect(region(page, "What has happened")).toContainText("We sent try 1 back.");
    await expect(region(page, "Checks on the latest try")).toContainText("Failed");
    // As a list: until the page has left Check, a group of gates is marked too, and a single match would not wait.
    await expect(page.getByRole("listitem").and(page.locator("[aria-current=step]"))).toHaveText([/^Build/]);
    await expectAccessible(page);

    const proof = region(page, "What must be true");
    await proof.getByText("Details").click();
    secondTry.release();
    await expectStatus(page, "Ready to add");
    await expect(proof.getByText(`node --test ${checkFile}`)).toBeVisible();
  });

  await test.step("read the report, and add the work", async () => {
    await follow(page, "Read the report and decide");
    await expect(region(page, "What you asked for")).toContainText(/Proven.*Before\s*Failed\s*After\s*Passes/);
    await expect(region(page, "What the checks caught")).toContainText("Try 1");
    await expect(region(page, "What was not checked")).toContainText("no check that its parts fit together");
    await expect(region(page, "What was not checked")).not.toContainText("Nobody looked at how the app appears");
    await expectAccessible(page);

    const [download] = await Promise.all([page.waitForEvent("download"), follow(page, "Download")]);
    expect(download.suggestedFilename()).toBe("report-show-our-opening-times.html");
    expect(await readFile(await download.path(), "utf8")).toContain(criterion);

    expect(await git("show", "HEAD:src/pages.js")).not.toContain("Open every day");
    await press(page, "Add to my app");
    await expectStatus(page, "The work is now in your app.");
  });

  expect(await git("show", "HEAD:src/pages.js")).toContain("Open every day from 8");
  expect(await git("log", "--patch")).not.toContain("Open some days");
  expect(await git("status", "--porcelain")).toBe("");
});
