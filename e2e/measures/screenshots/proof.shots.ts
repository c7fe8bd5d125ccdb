import { pathToFileURL } from "node:url";
import { expect, type Page } from "@playwright/test";
import { limits } from "../../../lib/domain/goals/limits";
import { test } from "../../journeys/support/fixtures";
import { hold } from "../../journeys/support/hold";
import {
  addFolder,
  box,
  confirmAndStart,
  connectBuilder,
  expectHeading,
  expectStatus,
  follow,
  press,
  problem,
  region,
  setDial,
  writeGoal,
} from "../../journeys/support/owner";
import { finish, write } from "../../support/mock-model";
import { output, shoot } from "./shoot";

const cafe = (extra: string): string => `<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>Corner café</title>
<style>
body { margin: 0; font: 18px/1.5 sans-serif; color: #2b2118; background: #fdf9f3 }
header { padding: 24px; background: #5b3a1e; color: #fff } main { max-width: 640px; margin: auto; padding: 24px }
li { display: flex; justify-content: space-between; padding: 12px 0 } ul { padding: 0 } button { font: inherit; padding: 10px 20px }
</style>
<header><h1>Corner café</h1></header>
<main><h2>Menu</h2><ul><li>Soup <button>Add</button></li><li>Cake <button>Add</button></li></ul>${extra}</main></html>
`;
const [hours, wifi, closed] = ["The opening hours are shown", "A phone shows the free wifi", "It says we are closed"];
const stepsFor = (page: Page, criterion: string) => box(page, `Steps for: ${criterion}`);
const plan = (title: string, criteria: number[]) => [
  finish({ tasks: [{ title, files: ["index.html"], criteria, kind: "feature" }] }),
];
const slowly = { timeout: 180_000 };

test("steps, pictures and promises", async ({ page, model, makeFolder }) => {
  const drafted = hold([finish({ checks: [{ criterion: 2, steps: ["Open / on a phone", "See Free wifi"] }] })]);
  const both = "<p>Open every day from 8</p><p>Free wifi</p>";
  Object.assign(model.script, {
    draft: [finish({ criteria: [hours, wifi] })],
    tester: drafted.reply,
    plan: plan("Add the hours and the wifi", [1, 2]),
    implementer: ({ turn }) => [
      write("index.html", cafe(turn === 1 ? `<div style="color:#ddd">${both}</div>` : both)),
      finish(),
    ],
  });
  await connectBuilder(page, model);
  await addFolder(page, await makeFolder("Corner café", { "index.html": cafe("") }));
  await setDial(page, "Autopilot");
  await shoot(page, "promises-empty");
  const project = page.url();

  await writeGoal(page, "Tell people when we are open");
  await expect(box(page, "Thing to prove 2")).toHaveValue(wifi);
  await press(page, "Save and continue");
  await expectHeading(page, "How we will check");
  await shoot(page, "steps-empty");
  const typed = "1. open the home page. Click “Add”\n2. Make it nice\n3. I should see Open every day from 8";
  await stepsFor(page, hours).fill(typed);
  await press(page, "Save and continue");
  await expect(problem(page)).toContainText("needs a change");
  await expect(stepsFor(page, hours)).toHaveValue(/Make it nice/);
  await page.getByText("Words that you can use").click();
  await shoot(page, "steps-faults");
  await page.getByText("Words that you can use").click();
  await stepsFor(page, hours).fill(typed.replace("2. Make it nice\n", ""));
  await press(page, "Use this");
  await press(page, "Draft the steps for me");
  await expect(page.getByText("The tester is drafting")).toBeVisible();
  await shoot(page, "steps-drafting");
  drafted.release();
  await expect(stepsFor(page, wifi)).toHaveValue(/Free wifi/, slowly);
  await press(page, "Try the steps");
  await expect(page.getByText("We tried the steps.")).toBeVisible(slowly);
  await shoot(page, "steps-tried");

  await press(page, "Save and continue");
  await expectHeading(page, "Check your answers");
  const attach = (buffer: Buffer) =>
    page.getByLabel(/Add a picture/).setInputFiles({ name: "sketch.png", mimeType: "image/png", buffer });
  await attach(Buffer.alloc(limits.pictureBytes * 2));
  await expect(problem(page)).toContainText("larger than");
  await attach(Buffer.alloc(limits.pictureBytes));
  await expect(problem(page)).toContainText("not a PNG");
  await attach(await page.screenshot());
  await expect(page.getByRole("button", { name: "Remove the picture" })).toBeVisible();
  await shoot(page, "steps-check");

  await press(page, "Start the work");
  await expectStatus(page, "We could not run the check");
  await shoot(page, "steps-mend");
  await press(page, "Use this");
  await press(page, "Save the steps and carry on");
  await expect(page.getByRole("link", { name: "Read the report and decide" })).toBeVisible(slowly);
  await shoot(page, "proof-goal");
  await follow(page, "Read the report and decide");
  await region(page, "What you asked for")
    .getByRole("button", { name: /^Enlarge/ })
    .first()
    .click();
  await press(page, "After: passes");
  await shoot(page, "proof-enlarged");
  await page.keyboard.press("Escape");
  await shoot(page, "proof-report");
  await page.pdf({ path: `${output}/proof-report.pdf` });
  const report = page.url();
  const [download] = await Promise.all([page.waitForEvent("download"), follow(page, "Download")]);
  await download.saveAs(`${output}/proof-report.html`);
  const saved = await page.context().newPage();
  await saved.goto(pathToFileURL(`${output}/proof-report.html`).href);
  await shoot(saved, "proof-file");
  await saved.close();

  await page.getByRole("link", { name: "Point at something to change" }).first().click();
  await page.getByRole("combobox", { name: "Or pick a thing on the page" }).selectOption({ index: 3 });
  await press(page, "Send it back to the builder");
  await expect(problem(page)).toContainText("did not say what to change");
  await shoot(page, "proof-pointing");
  await page.goto(report);
  await press(page, "Add to my app");
  await expectStatus(page, "Added");

  Object.assign(model.script, {
    draft: [finish({ criteria: [closed] })],
    tester: [finish({ checks: [{ criterion: 1, steps: ["Open /", "See Closed for the winter"] }] })],
    plan: plan("Say that the café is closed", [1]),
    implementer: [
      write("index.html", cafe("<p>Closed for the winter</p><p>Free wifi</p>")),
      finish({ ends_promises: [1] }),
    ],
  });
  await page.goto(project);
  await expect(region(page, "What your app is proven to do")).toBeVisible();
  await shoot(page, "promises");
  await writeGoal(page, "Close for the winter");
  await expect(box(page, "Thing to prove 1")).toHaveValue(closed);
  await confirmAndStart(page);
  await expect(page.getByText("What you would give up")).toBeVisible(slowly);
  await shoot(page, "promises-decision");
  await press(page, "Keep the work and retire the promise");
  await expectStatus(page, "Everything you asked for is proven.");
  await follow(page, "Read the report and decide");
  await expect(region(page, "What you asked for")).toBeVisible();
  await shoot(page, "promises-report");

  await page.goto(project);
  await press(page, `Retire the promise: ${wifi}`);
  await shoot(page, "promises-retire");
  await press(page, "Retire it");
  await page.getByText("One retired promise").click();
  await shoot(page, "promises-retired");
  await press(page, `Bring back the promise: ${wifi}`);
  await expect(page.getByRole("button", { name: `Retire the promise: ${wifi}` })).toBeVisible();
});
