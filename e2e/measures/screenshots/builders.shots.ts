import { chooseBuilders, test } from "../../journeys/support/choose-builders";
import { site } from "../../journeys/support/site";
import { shoot } from "./shoot";

test("choosing a builder", async ({ page, model, makeFolder }) => {
  await chooseBuilders(page, model, await makeFolder("cafe", site), (screen) => shoot(page, `builder-${screen}`));
});
