import { writeFile } from "node:fs/promises";
import path from "node:path";
import { expect } from "@playwright/test";
import { test } from "../../journeys/support/fixtures";
import {
  addFolder,
  ask,
  box,
  connectBuilder,
  decline,
  expectHeading,
  expectStatus,
  follow,
  goTo,
  press,
  problem,
  region,
  setRule,
} from "../../journeys/support/owner";
import { builderOf, building, draftGoal, pagesNamed, site } from "../../journeys/support/site";
import { finish } from "../../support/mock-model";
import { shoot } from "./shoot";

test("the dial and each kind of decision", async ({ page, model, makeFolder }) => {
  const pieces = pagesNamed("menu", "checkout", "story");
  const goal = "Let people order lunch and pay by card";
  const options = ["Lunch only", "Lunch and dinner", "Everything we serve"];
  const openDecision = async (question: string): Promise<void> => {
    await expectStatus(page, question);
    await follow(page, "Wheelhouse");
    await follow(page, goal);
    await expectHeading(page, question);
  };
  Object.assign(model.script, builderOf(pieces), {
    answer: [finish({ summary: "Nothing. The plan adds three pages, and leaves the home page as it is." })],
    implementer: [["ask_owner", { question: "Which meals can be ordered?", options, recommended: options[0] }]],
  });
  await connectBuilder(page, model);
  await addFolder(page, await makeFolder("Corner café", site));
  await shoot(page, "project-dial");
  await draftGoal(page, goal, pieces);
  await shoot(page, "new-goal-check-held");
  await press(page, "Start the work");
  await expectStatus(page, "May the builder start");
  await shoot(page, "goal-plan");

  await openDecision("May the builder start");
  await ask(page, "What would I lose?");
  await expect(page.getByText("The plan adds three pages")).toBeVisible();
  await shoot(page, "decision-plan");
  const plan = page.url();
  await press(page, "Start building");

  await openDecision("make a choice");
  await shoot(page, "decision-choice");
  model.script.implementer = [["run_command", { command: "git push origin main" }]];
  await press(page, "Go on with my choice");

  await openDecision("May the builder do this?");
  await press(page, "Do not let it");
  await shoot(page, "decision-command");
  await press(page, "Say no");
  await expectStatus(page, "Cannot go on");
  await shoot(page, "goal-reconsider");
  await press(page, "Change my answer");
  await expectStatus(page, "May the builder do this?");
  model.script.implementer = building(pieces[0]);
  await decline(page, "Do not let it", "");

  await openDecision("Step 1 passed its checks.");
  await shoot(page, "decision-keep");
  await page.goto(plan);
  await shoot(page, "decision-answered");
  await goTo(page, "Main", "Activity");
  await expectHeading(page, "Activity");
  await shoot(page, "activity");
  await page.getByText("Filter", { exact: true }).click();
  await page.getByLabel("Who").selectOption("You");
  await press(page, "Show these");
  await expect(page.getByText("Clear the filter")).toBeVisible();
  await press(page, "Check the log");
  await expect(page.getByText("The record is whole.")).toBeVisible();
  await shoot(page, "activity-filtered");
});

test("rules, guarded files and allowed sites", async ({ page, makeFolder, wheelhouse }) => {
  await goTo(page, "Main", "Activity");
  await expectHeading(page, "Activity");
  await shoot(page, "activity-empty");
  await addFolder(page, await makeFolder("Corner café", site));
  await goTo(page, "Project", "Rules");
  await setRule(page, "Reach a site on the internet", "Never");
  await shoot(page, "project-rules");

  await follow(page, "Project settings");
  await box(page, "Guard another file or folder").fill("legal");
  await press(page, "Guard it");
  await box(page, "Allow a site").fill("maps.example.com");
  await press(page, "Allow it");
  await expect(region(page, "Allowed sites").getByRole("listitem")).toBeVisible();
  await shoot(page, "project-lists");

  await writeFile(
    path.join(wheelhouse.home, "overrides.yml"),
    "autonomy_overrides:\n  - { action_id: 12, class: X }\n",
  );
  await goTo(page, "Main", "Rules");
  await expect(problem(page)).toBeVisible();
  await shoot(page, "rules-broken");
});
