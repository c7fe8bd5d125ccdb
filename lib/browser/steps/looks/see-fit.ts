import { screenSizes } from "../../../domain/picture";
import { findOverflow } from "../../measure/in-page/overflow";
import { openWorld } from "../../measure/isolated-world";
import { done, red, type StepOutcome } from "../outcome";
import { doubtAbout } from "../page-trouble";
import type { PageWatch } from "../watch";
import { whenSettled } from "./when-settled";

export function seeFit(watch: PageWatch, isTrusted: boolean): Promise<StepOutcome> {
  return whenSettled(watch, async (survey) => {
    const { page } = watch;
    const doubt = doubtAbout(watch, survey, isTrusted);
    if (doubt) return doubt;
    const session = await page.context().newCDPSession(page);
    const world = await openWorld(session);
    const [flaws, isForPhones] = [await world.run(findOverflow), await world.run(asksForScreenWidth)];
    await session.detach();
    if (flaws.length > 0) return red("The page is wider than the screen.");
    return isForPhones || page.viewportSize()?.width !== screenSizes.phone.width
      ? done()
      : red("A real phone would shrink this page, as if it were made for a large screen.");
  });
}

/** Runs in the page. */
function asksForScreenWidth(): boolean {
  return (
    document.querySelector("meta[name=viewport i]:is([content*=device-width i],[content*=initial-scale i])") !== null
  );
}
