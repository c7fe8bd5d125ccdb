import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { test } from "../../journeys/support/fixtures";
import {
  addFolder,
  box,
  connectBuilder,
  expectHeading,
  expectStatus,
  follow,
  press,
  setDial,
  writeGoal,
} from "../../journeys/support/owner";
import { finish, write } from "../../support/mock-model";
import { output, shoot } from "./shoot";

const story = "<h2>Our story</h2><p>We have thrown pots by the river for thirty years, and fire them in wood.</p>";
const form = `<h2>Notes for the potter</h2><label>Your note <input></label> <button>Leave it</button><ul></ul>
<script>const notes = JSON.parse(localStorage.notes ?? "[]");
const draw = () => document.querySelector("ul").replaceChildren(...notes.map((note) => Object.assign(document.createElement("li"), { textContent: note })));
document.querySelector("button").onclick = () => { notes.push(document.querySelector("input").value); localStorage.notes = JSON.stringify(notes); draw(); };
draw();</script>`;
const kiln = (paper: string, body: string): string => `<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>Kiln</title>
<style>body { margin: 0; font: 18px/1.5 sans-serif; color: #2b2118; background: ${paper} } header { padding: 24px; background: #5b3a1e; color: #fff }
main { max-width: 640px; margin: auto; padding: 24px } button, input { font: inherit; padding: 8px 16px; max-width: 90% }</style>
<header><h1>Kiln and Wheel</h1></header><main><h2>Classes</h2><p>Every Tuesday at six. Clay and tea are included.</p>${body}</main></html>
`;
const [saved, warm] = ["A note for the potter is saved", "The page looks warm and calm"];

test("taste, set-ups, wishes, what else changed and a replay", async ({ page, model, makeFolder }) => {
  Object.assign(model.script, {
    draft: [finish({ criteria: [saved, warm] })],
    plan: [finish({ tasks: [{ title: "Add the notes", files: ["index.html"], kind: "feature" }] })],
    implementer: [
      write("index.html", kiln("#fdf3e3", form)),
      finish({ summary: "Visitors can leave a note.", warning: "Notes stay in each visitor’s browser for now." }),
    ],
  });
  await connectBuilder(page, model);
  await addFolder(page, await makeFolder("Kiln", { "index.html": kiln("#fff", story) }));
  await setDial(page, "Autopilot");
  await writeGoal(page, "Let people leave a note for the potter, make it warm and calm, and put our logo at the top");
  await expect(box(page, "Thing to prove 2")).toHaveValue(warm);
  await press(page, "Save and continue");
  await expectHeading(page, "How we will check");

  await box(page, `Steps for: ${saved}`).fill(
    'Start with "a first visit"\nType "Blue glaze, please" into "Your note"\nClick "Leave it"\nReload the page\nSee "Blue glaze, please"',
  );
  await box(page, "The set-up “a first visit”").fill('Open the home page\nSee "Classes"');
  await page.getByText("Files for the steps to upload").click();
  await page
    .getByLabel("Add a file")
    .setInputFiles({ name: "Price list.csv", mimeType: "text/csv", buffer: Buffer.from("a,1") });
  await expect(page.getByRole("button", { name: "Remove Price list.csv" })).toBeVisible();
  await shoot(page, "honest-steps");
  await page.getByLabel(`I will judge this by eye: ${warm}`).check();
  await press(page, "Save and continue");
  await expectHeading(page, "Check your answers");
  await shoot(page, "honest-answers");

  await press(page, "Start the work");
  await expectStatus(page, "Look before you add");
  await shoot(page, "honest-goal");
  await follow(page, "Read the report and decide");
  await page.getByText("The set-up “a first visit”").click();
  await shoot(page, "honest-report");
  await page.getByRole("button", { name: "Watch each step: After" }).click();
  await press(page, "Next step");
  await shoot(page, "honest-replay");
  await press(page, "Close");

  const [download] = await Promise.all([page.waitForEvent("download"), follow(page, "Download")]);
  const file = `${output}/honest-report.html`;
  await download.saveAs(file);
  await page.goto(pathToFileURL(file).href);
  await page.getByText("Watch each step: after").click();
  await shoot(page, "honest-report-file");
});
