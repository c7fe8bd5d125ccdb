import { expect, type Page } from "@playwright/test";
import { agents } from "../../../lib/domain/builders/agent";
import { scriptedClaude } from "../../support/agents";
import { launchWheelhouse } from "../../support/launch-wheelhouse";
import { startMockModel } from "../../support/mock-model";
import { type MockRegistry, serveRegistry } from "../../support/serve-registry";
import { test as base, type Model } from "./fixtures";
import { addFolder, box, expectStatus, follow, press, problem, region, setDial } from "./owner";
import { builderOf, draftGoal, pagesNamed } from "./site";

/** The owner's registry is one on loopback, where "Claude" is the scripted agent. */
export const test = base.extend<{ registry: MockRegistry }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  model: async ({}, use) => {
    const model = await startMockModel();
    await use(model);
    await model.stop();
  },
  registry: async ({ model }, use) => {
    const { package: name, version } = agents.claude;
    const registry = await serveRegistry({
      npm: { [name]: { [version]: { files: scriptedClaude(model.url, "signed-out") } } },
    });
    await use(registry);
    registry.stop();
  },
  wheelhouse: async ({ ownerHome, registry }, use) => {
    const wheelhouse = await launchWheelhouse({ env: { HOME: ownerHome, ...registry.env } });
    await use(wheelhouse);
    await wheelhouse.stop();
  },
});

const choose = (page: Page, name: string) => page.getByRole("radio", { name, exact: true }).check();

/** A local model, and then an agent on a subscription. `look` is called at each screen that is new. */
export async function chooseBuilders(
  page: Page,
  model: Model,
  folder: string,
  look: (screen: string) => Promise<void>,
) {
  await follow(page, "Settings");

  await test.step("list a local server's models, and give the reviewer its own", async () => {
    await choose(page, "A model on this computer");
    await page.getByRole("button", { name: /^Ollama/ }).click();
    await expect(box(page, "Address")).toHaveValue("http://localhost:11434/v1");
    await box(page, "Address").fill(`${model.origin}/wrong/v2`);
    await press(page, "List its models");
    await expect(problem(page)).toContainText("That address gave no list of models.");
    await box(page, "Address").fill(model.url);
    await press(page, "List its models");
    await expect(page.getByText(/We found \w+ models/)).toBeVisible();
    await press(page, "gpt-4o");
    await page.getByText("Choose a model for each job").click();
    await page.getByLabel("Reviewing the work").fill("keen-eyed");
    await look("local");
    await press(page, "Connect this builder");
    await expect(page.getByText("gpt-4o does the work, at 127.0.0.1")).toBeVisible();
    expect(model.seen.map((request) => request.model).sort()).toEqual(["gpt-4o", "keen-eyed"]);
  });

  await test.step("an install that fails says so, and one that works leads to the sign-in", async () => {
    await page.getByText("Test or change the builder").click();
    await choose(page, "Codex");
    await press(page, "Install Codex");
    await expect(page.getByText("We could not install Codex.")).toBeVisible();
    await look("not-installed");
    await choose(page, "Claude");
    await press(page, "Install Claude");
    await expect(page.getByText("Claude is installed.")).toBeVisible();
    await press(page, "Save this builder");
    await expect(problem(page)).toContainText("Claude is not signed in.");
    await press(page, "Sign in to Claude");
    const link = page.getByRole("link", { name: "Open the sign-in page" });
    await expect(link).toHaveAttribute("href", "https://sign-in.invalid/oauth/authorize?state=1");
    await look("sign-in");
    await box(page, "Code").fill(" right#code ");
    await box(page, "Code").press("Enter");
    await expect(page.getByText("Claude is signed in.")).toBeVisible();
    await press(page, "Save this builder");
    await expect(page.getByText("Claude does the work.")).toBeVisible();
  });

  await test.step("who is billed is shown before the start, and the agent proves the goal", async () => {
    const pieces = pagesNamed("hours");
    Object.assign(model.script, builderOf(pieces));
    await addFolder(page, folder);
    await setDial(page, "Autopilot");
    await draftGoal(page, "Add a page", pieces);
    await expect(region(page, "How the work will run")).toContainText(
      "the Claude account that you signed in to, and no key",
    );
    await press(page, "Start the work");
    await expectStatus(page, "Ready to add");
  });
}
