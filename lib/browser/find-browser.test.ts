import { describe, expect, test } from "vitest";
import { temporaryFolder } from "../../e2e/support/temporary-folder";
import { findBrowser } from "./find-browser";

const says = (text) => `#!/bin/sh\necho "${text}"\n`;

test("the setting wins, and a wrong one is not papered over", async () => {
  const folder = temporaryFolder({ mine: says("Microsoft Edge 140.0.1"), chromium: says("Chromium 150.0.2") });
  const env = { HOME: folder, PATH: folder };
  expect(await findBrowser({ ...env, WHEELHOUSE_BROWSER: `${folder}/mine` })).toEqual({
    path: `${folder}/mine`,
    version: "Microsoft Edge 140.0.1",
  });
  expect(await findBrowser({ ...env, WHEELHOUSE_BROWSER: `${folder}/gone` })).toBeNull();
});

// On a Mac, a browser in /Applications would be found whatever the test sets up.
describe.runIf(process.platform === "linux")("with no setting", () => {
  test("a dead PATH entry and a launcher with nothing behind it are passed over", async () => {
    const folder = temporaryFolder({
      "shims/chromium": "#!/bin/sh\necho 'requires the chromium snap'\nexit 1\n",
      "real/chromium": says("Chromium 150.0.2 built on Debian"),
    });
    const found = await findBrowser({ HOME: folder, PATH: `${folder}/dead:${folder}/shims:${folder}/real` });
    expect(found).toEqual({ path: `${folder}/real/chromium`, version: "Chromium 150.0.2" });
  });

  test("a slow launcher still wins over a quick one behind it", async () => {
    const folder = temporaryFolder({
      "slow/chromium": `${says("Chromium 151.0")}/bin/sleep 1.2\n`,
      "quick/chromium": says("Chromium 150.0"),
    });
    const found = await findBrowser({ HOME: folder, PATH: `${folder}/slow:${folder}/quick` });
    expect(found.version).toBe("Chromium 151.0");
  });

  test("the newest build in Playwright's cache is the last resort", async () => {
    const folder = temporaryFolder({
      ".cache/ms-playwright/chromium-999/chrome-linux/chrome": says("Chromium 100.0"),
      ".cache/ms-playwright/chromium-1300/chrome-linux64/chrome": says("Google Chrome for Testing 150.0"),
    });
    expect((await findBrowser({ HOME: folder })).version).toBe("Google Chrome for Testing 150.0");
    expect(await findBrowser({ HOME: `${folder}/elsewhere` })).toBeNull();
  });
});
