import { test } from "../../journeys/support/fixtures";
import { longNight } from "../../journeys/support/long-night";
import { site } from "../../journeys/support/site";
import { shoot } from "./shoot";

test("a long night", async ({ page, model, makeFolder }) => {
  await longNight(page, model, await makeFolder("cafe", site), (screen) => shoot(page, `night-${screen}`));
});
