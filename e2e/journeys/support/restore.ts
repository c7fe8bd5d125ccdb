import { readFile, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { expect, type Page } from "@playwright/test";
import { expectHeading, follow, goTo, press, problem, region } from "./owner";

type Look = (screen: string) => Promise<void>;

const storedHome = path.join(import.meta.dirname, "../../scenarios/stored-homes/fixtures/0.1.0.tar.gz");
/** Both of Wheelhouse's processes stop and start again meanwhile. */
const restart = { timeout: 60_000 };

async function restore(page: Page, file: string, look: Look): Promise<void> {
  await page.getByLabel("Choose a backup file").setInputFiles(file);
  await expect(region(page, "Restore this backup?")).toContainText("“bakery”");
  await look("offer");
  await press(page, "Restore this backup");
  await press(page, "Restore it");
  await expect(page.getByText("Your backup is restored.")).toBeVisible(restart);
}

/** From a new, empty Wheelhouse. */
export async function restoreOnNewComputer(page: Page, look: Look): Promise<void> {
  await follow(page, "Restore a backup");
  const notes = { name: "notes.txt", mimeType: "text/plain", buffer: Buffer.from("A shopping list") };
  await page.getByLabel("Choose a backup file").setInputFiles(notes);
  await expect(problem(page)).toContainText("We could not read a whole backup from “notes.txt”.");
  await restore(page, storedHome, look);
  await follow(page, "Wheelhouse");
  await expect(region(page, "Needs you")).toContainText("Ready to add");
}

export async function backUpAndBringBack(page: Page, home: string, look: Look): Promise<void> {
  const env = path.join(home, "projects/bakery/.env");
  await writeFile(env, "MAIL_PASSWORD=pumpernickel\n");
  await goTo(page, "Main", "Settings");
  const [download] = await Promise.all([page.waitForEvent("download"), follow(page, "Download a backup")]);
  await expect(region(page, "Backup")).toContainText("The file “.env”, for “bakery”.");
  await look("settings");

  await rm(env);
  await follow(page, "Restore a backup");
  await restore(page, await download.path(), (screen) => look(`${screen}-with-account`));
  await expect(region(page, "Still missing")).toContainText("The file “.env”");
  await look("restored");
  const copy = { name: ".env", mimeType: "text/plain", buffer: Buffer.from("MAIL_PASSWORD=rye\n") };
  await page.getByLabel("Choose your copy").setInputFiles(copy);
  await expect(page.getByText("The file “.env”")).toHaveCount(0);
  expect(await readFile(env, "utf8")).toBe("MAIL_PASSWORD=rye\n");

  const empty = region(page, "What was here before").getByRole("listitem").filter({ hasText: "No projects." });
  await empty.getByRole("button", { name: "Bring this back" }).click();
  await press(page, "Bring it back");
  await expect(page.getByRole("alertdialog")).toHaveCount(0, restart);
  await expect(region(page, "What was here before").getByText("“bakery”")).toHaveCount(2);
  await goTo(page, "Main", "Settings");
  await press(page, "Restart Wheelhouse");
  await press(page, "Restart");
  await expect(page.getByRole("alertdialog")).toHaveCount(0, restart);
  await follow(page, "Wheelhouse");
  await expectHeading(page, "Say what you want");
}
