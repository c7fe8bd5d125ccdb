import { mkdir, mkdtemp, realpath, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { test as base, expect } from "@playwright/test";
import { launchWheelhouse, type Wheelhouse } from "../../support/launch-wheelhouse";
import { startMockModel } from "../../support/mock-model";

export const rightKey = "right-key-0123456789";

export type Model = Awaited<ReturnType<typeof startMockModel>>;
type Fixtures = {
  /** Makes a folder that holds these files, and goes when the test ends. */
  makeFolder: (name: string, files: Record<string, string>) => Promise<string>;
  /** Stands in for the owner's home folder, and holds those folders. */
  ownerHome: string;
  model: Model;
  wheelhouse: Wheelhouse;
};

/** Each test has a Wheelhouse of its own, and a page that has just signed in to it. */
export const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  ownerHome: async ({}, use) => {
    const folder = await realpath(await mkdtemp(path.join(tmpdir(), "owner-")));
    await use(folder);
    await rm(folder, { recursive: true, force: true });
  },
  makeFolder: async ({ ownerHome }, use) => {
    await use(async (name, files) => {
      for (const [file, text] of Object.entries(files)) {
        const place = path.join(ownerHome, name, file);
        await mkdir(path.dirname(place), { recursive: true });
        await writeFile(place, text, { mode: text.startsWith("#!") ? 0o755 : 0o644 });
      }
      return path.join(ownerHome, name);
    });
  },
  // biome-ignore lint/correctness/noEmptyPattern: as above.
  model: async ({}, use) => {
    const model = await startMockModel({}, { key: rightKey });
    await use(model);
    await model.stop();
  },
  // Needs the model so as to stop before it: the model waits for any call that a failed test left on hold.
  wheelhouse: async ({ ownerHome, model: _model }, use) => {
    const wheelhouse = await launchWheelhouse({ env: { HOME: ownerHome } });
    await use(wheelhouse);
    await wheelhouse.stop();
  },
  page: async ({ page, wheelhouse }, use) => {
    const errors: string[] = [];
    page.on("pageerror", (error) => errors.push(error.message));
    // For a moment after a load, what was streamed is there twice: once hidden, on its way to its place.
    for (const way of ["goto", "reload"] as const) {
      const load = page[way].bind(page);
      page[way] = async (...args) => {
        const response = await load(...args);
        await expect(page.locator('div[hidden][id^="S:"]')).toHaveCount(0);
        return response;
      };
    }
    // The page asks for live updates once its scripts have taken over.
    await Promise.all([page.waitForRequest("**/live"), page.goto(wheelhouse.signInLink)]);
    await use(page);
    expect(errors).toEqual([]);
  },
});
