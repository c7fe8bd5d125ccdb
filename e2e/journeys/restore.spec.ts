import { expectAccessible } from "./support/accessibility";
import { test } from "./support/fixtures";
import { backUpAndBringBack, restoreOnNewComputer } from "./support/restore";

test("a backup is restored on a new computer, with no terminal", async ({ page }) => {
  await restoreOnNewComputer(page, () => expectAccessible(page));
});

test("what a backup left out is put back, and what a restore replaced is brought back", async ({
  page,
  wheelhouse,
}) => {
  await restoreOnNewComputer(page, async () => {});
  await backUpAndBringBack(page, wheelhouse.home, () => expectAccessible(page));
});
