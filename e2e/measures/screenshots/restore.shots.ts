import { test } from "../../journeys/support/fixtures";
import { backUpAndBringBack, restoreOnNewComputer } from "../../journeys/support/restore";
import { shoot } from "./shoot";

test("backing up and restoring", async ({ page, wheelhouse }) => {
  const look = (screen: string) => shoot(page, `restore-${screen}`);
  await restoreOnNewComputer(page, look);
  await backUpAndBringBack(page, wheelhouse.home, look);
});
