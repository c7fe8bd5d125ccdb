import { expectAccessible } from "./support/accessibility";
import { chooseBuilders, test } from "./support/choose-builders";
import { site } from "./support/site";

test("a local model and a coding agent are each set up in the browser", async ({ page, model, makeFolder }) => {
  await chooseBuilders(page, model, await makeFolder("cafe", site), () => expectAccessible(page));
});
