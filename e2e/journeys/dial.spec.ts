import { readdir } from "node:fs/promises";
import { expect, type Page } from "@playwright/test";
import { expectAccessible } from "./support/accessibility";
import { test } from "./support/fixtures";
import { addFolder, connectBuilder, expectHeading, follow, goTo, press, region, setDial } from "./support/owner";
import { builderOf, draftGoal, pagesNamed, site } from "./support/site";

const pieces = pagesNamed("menu", "team", "story");
const plan = "Approve the plan";
const add = "Add the work to your app";
const everyStep = [plan, "Keep step 1", "Keep step 2", "Keep step 3", add];

test("the dial decides how often the owner is asked", async ({ page, model, makeFolder }) => {
  await connectBuilder(page, model);
  const begin = async (name, dial, goal = "Add three pages about the café") => {
    Object.assign(model.script, builderOf(pieces));
    const folder = await makeFolder(name, site);
    await addFolder(page, folder);
    await expect(page.getByRole("radio", { name: "Checkpoint" })).toBeChecked();
    if (dial === "Checkpoint") {
      await setDial(page, "Copilot");
      await page.keyboard.press("ArrowLeft");
      await expect(page.getByRole("radio", { name: dial })).toBeChecked();
      await expectAccessible(page);
    } else await setDial(page, dial);
    await draftGoal(page, goal, pieces);
    return folder;
  };

  for (const [dial, expected] of [
    ["Autopilot", [add]],
    ["Checkpoint", [plan, add]],
    ["Copilot", everyStep],
  ]) {
    await test.step(`${dial} asks ${expected.length} times`, async () => {
      const folder = await begin(dial, dial);
      await expect(region(page, "How the work will run")).toContainText(dial);
      await press(page, "Start the work");
      expect(await sayYesToAll(page)).toEqual(expected);
      expect(await readdir(folder)).toEqual(expect.arrayContaining(pieces.map(({ file }) => file)));
    });
  }

  await test.step("a goal about payments on Autopilot is asked as on Copilot, and says why", async () => {
    const why = "This goal runs as Copilot, not Autopilot. Your goal touches money or payments";
    await begin("Till", "Autopilot", "Add three pages so that we can take card payments");
    await expect(region(page, "How the work will run")).toContainText(why);
    await press(page, "Start the work");
    await expect(region(page, plan)).toContainText("Your goal touches money or payments", { timeout: 60_000 });
    const asked = await sayYesToAll(page, async (title) => {
      if (title !== add) await expect(region(page, "Status")).toContainText(why);
      if (title === plan || title === "Keep step 1") await expectAccessible(page);
    });
    expect(asked).toEqual(everyStep);
  });

  await test.step("the log's pages hold each of those answers once", async () => {
    await goTo(page, "Main", "Activity");
    await expectHeading(page, "Activity");
    const older = page.getByRole("link", { name: "Older" });
    const answers = page.getByText(/You said yes to the request to (start|keep|add)/);
    await expect(older).toBeVisible();
    let answered = await answers.count();
    while (await older.isVisible()) {
      const next = await older.getAttribute("href");
      await older.click();
      await expect(page.locator(`a[href="${next}"]`)).toHaveCount(0);
      await expect(page.getByRole("link", { name: "Newest" })).toBeVisible();
      answered += await answers.count();
    }
    expect(answered).toBe(1 + 2 + 5 + 5);
  });
});

/** Approves whatever the page puts up, until the work is in the app. Returns the title of each decision shown. */
async function sayYesToAll(page: Page, look = async (_title: string) => {}): Promise<string[]> {
  const asked: string[] = [];
  const proposal = page.locator("form [name=proposalId]").first();
  const decision = page.getByRole("region").filter({ hasText: "Our advice." }).last();
  const report = page.getByRole("link", { name: "Read the report and decide" });
  const added = page.getByText("The work is now in your app.").first();
  for (;;) {
    await expect(decision.or(report).or(added).first()).toBeVisible({ timeout: 60_000 });
    if (await added.isVisible()) return asked;
    if (await report.isVisible()) await follow(page, "Read the report and decide");
    const title = (await decision.getAttribute("aria-label")) ?? "";
    const answered = page.locator(`[name=proposalId][value="${await proposal.inputValue()}"]`);
    asked.push(title);
    await look(title);
    await decision.getByRole("button").first().click();
    await expect(answered).toHaveCount(0);
  }
}
