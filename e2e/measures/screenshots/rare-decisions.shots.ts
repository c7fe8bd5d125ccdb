import { test } from "../../journeys/support/fixtures";
import {
  addFolder,
  approvePlan,
  connectBuilder,
  decline,
  expectStatus,
  goTo,
  press,
  setRule,
} from "../../journeys/support/owner";
import { builderOf, building, draftGoal, pagesNamed, site } from "../../journeys/support/site";
import { finish, run, write } from "../../support/mock-model";
import { shoot } from "./shoot";

test("the decisions that come up less often", async ({ page, model, makeFolder }) => {
  const pieces = pagesNamed("menu", "story");
  const kinds = ["unclear", "design"];
  const tasks = pieces.map(({ title, file }, index) => ({
    title,
    files: [file],
    criteria: [index + 1],
    kind: kinds[index],
    verifier: "test",
  }));
  const show = async (question: string, name: string): Promise<void> => {
    await expectStatus(page, question);
    await shoot(page, name);
  };
  Object.assign(model.script, builderOf(pieces), {
    plan: [finish({ tasks })],
    approach: [
      finish({ summary: "Give the story a page of its own, so that it can grow without crowding the home page." }),
    ],
    // `false &&` keeps the command from ever sending anything.
    implementer: ({ brief }) =>
      brief.includes("Task 1 of")
        ? [run("false && curl https://maps.example.com"), ...building(pieces[0])]
        : [write("AGENTS.md", "Keep pages short.\n"), ...building(pieces[1])],
  });
  await connectBuilder(page, model);
  await addFolder(page, await makeFolder("Corner café", site));
  await goTo(page, "Project", "Rules");
  await setRule(page, "Break a goal into steps", "Ask me");
  await goTo(page, "Project", "Overview");
  await draftGoal(page, "Tell people about the café", pieces);
  await press(page, "Start the work");

  await show("May we plan the work?", "decision-step");
  await press(page, "Go ahead");
  await approvePlan(page);
  await show("Step 1 is not clear.", "decision-unclear");
  await decline(page, "Tell it what I mean", "List the lunch dishes");
  await show("May the work reach the site", "decision-host");
  await press(page, "Allow this site");
  await show("May the builder do step 2 in this way?", "decision-approach");
  await press(page, "Do it this way");
  await show("May the builder change the file", "decision-file");
  await press(page, "Let it change this file");
  await expectStatus(page, "Everything you asked for is proven.");
});
