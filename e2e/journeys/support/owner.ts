import { expect, type Locator, type Page } from "@playwright/test";
import { type Model, rightKey } from "./fixtures";

// What an owner does, by the names and roles that they see.

export const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
export const follow = (page: Page, name: string) => page.getByRole("link", { name, exact: true }).click();
export const box = (page: Page, name: string): Locator => page.getByRole("textbox", { name, exact: true });
export const region = (page: Page, name: string): Locator => page.getByRole("region", { name, exact: true });
export const problem = (page: Page): Locator => page.getByRole("main").getByRole("alert").filter({ hasText: /./ });

export async function expectHeading(page: Page, name: string): Promise<void> {
  await expect(page.getByRole("heading", { level: 1, name })).toBeVisible();
}

/** Real installs and test runs stand behind a status, so it is given longer than a page is. */
export async function expectStatus(page: Page, text: string, timeout = 90_000): Promise<void> {
  await expect(region(page, "Status").getByRole("status").first()).toContainText(text, { timeout });
}

/** That many different pictures have really loaded. */
export async function expectPictures(place: Locator, count: number): Promise<void> {
  const loaded = (images: HTMLImageElement[]) =>
    new Set(images.filter((each) => each.naturalWidth > 0).map(({ src }) => src)).size;
  await expect.poll(() => place.locator("figure img").evaluateAll(loaded)).toBe(count);
}

/** Always gives the mock's own address, so that no real provider is ever called. */
export async function describeBuilder(page: Page, model: Model, key: string): Promise<void> {
  if (!(await box(page, "Address").isVisible())) await page.getByText("Advanced", { exact: true }).click();
  await box(page, "Address").fill(model.url);
  await page.getByLabel("Key", { exact: true }).fill(key);
}

export async function connectBuilder(page: Page, model: Model): Promise<void> {
  await follow(page, "Settings");
  await expectHeading(page, "Settings");
  await describeBuilder(page, model, rightKey);
  await press(page, "Connect this builder");
  await expect(page.getByText("A builder is connected")).toBeVisible();
}

export async function goToNewProject(page: Page): Promise<void> {
  await follow(page, "Get started");
  await expect(page).toHaveTitle(/Get started/);
  await follow(page, "New project");
}

export async function addFolder(page: Page, folder: string): Promise<void> {
  await goToNewProject(page);
  await page.getByRole("radio", { name: "In a folder" }).check();
  await box(page, "Folder").fill(folder);
  await press(page, "Create the project");
  await expect(region(page, "What we found")).toBeVisible();
}

export async function writeGoal(page: Page, text: string): Promise<void> {
  await follow(page, "New goal");
  await box(page, "Your goal").fill(text);
  await press(page, "Save and continue");
  await expectHeading(page, "What must be true");
}

/** From the list to "Check your answers", with no steps written. */
export async function confirmList(page: Page): Promise<void> {
  await press(page, "Save and continue");
  await expectHeading(page, "How we will check");
  await press(page, "Save and continue");
  await expectHeading(page, "Check your answers");
}

/** From the list, once it is as the owner wants it. */
export async function confirmAndStart(page: Page): Promise<void> {
  await confirmList(page);
  await press(page, "Start the work");
}

export const goTo = (page: Page, bar: "Main" | "Project", name: string) =>
  page.getByRole("navigation", { name: bar, exact: true }).getByRole("link", { name, exact: true }).click();

/** On a project's page. */
export async function setDial(page: Page, name: string): Promise<void> {
  await page.getByRole("radio", { name, exact: true }).check();
  await expect(region(page, "How often we ask you").getByRole("status")).toHaveText("Saved");
}

export async function setRule(page: Page, title: string, name: string): Promise<void> {
  await page.getByRole("radiogroup", { name: title }).getByRole("radio", { name }).check();
  await expect(page.getByRole("button", { name: `Reset ${title}` })).toBeVisible();
}

export async function approvePlan(page: Page): Promise<void> {
  await expectStatus(page, "May the builder start on this plan?");
  await press(page, "Start building");
}

export async function decline(page: Page, button: string, reason: string): Promise<void> {
  await press(page, button);
  await box(page, "Why not, or what do you want instead?").fill(reason);
  await press(page, "Say no");
}

export async function ask(page: Page, question: string): Promise<void> {
  await press(page, "Ask a question");
  await box(page, "Your question").fill(question);
  await press(page, "Send the question");
}
