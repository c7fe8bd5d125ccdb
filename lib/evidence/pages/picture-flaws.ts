import { openTab, type Tab } from "../../browser/measure/open-tab";
import { takePicture } from "../../browser/pictures/take-picture";
import type { Visit } from "../../browser/stage";
import type { Picture, Screen } from "../../model/picture";
import type { Subject } from "../subject";
import { signInAll } from "./sign-in-all";
import type { SeenFlaw } from "./survey-pages";

/** A picture of each flaw, with its thing outlined. One that cannot be had is no reason to lose the finding. */
export async function pictureFlaws(
  visit: Visit,
  flaws: SeenFlaw[],
  account: Subject["account"],
): Promise<Map<SeenFlaw, Picture>> {
  const pictures = new Map<SeenFlaw, Picture>();
  const tabs = new Map<`${Screen} ${boolean}`, Tab>();
  for (const flaw of flaws) {
    const { page, screen, signedIn, thing } = flaw;
    let tab = tabs.get(`${screen} ${signedIn}`);
    if (!tab) {
      tab = await openTab(visit, screen);
      tabs.set(`${screen} ${signedIn}`, tab);
      if (signedIn && account) await signInAll([tab], visit.origin, account);
    }
    const shown = tab.page;
    const outline = thing ? shown.locator(thing.selector) : null;
    const picture = await tab.show(page, () => takePicture(shown, screen, { outline, tone: "bad" })).catch(() => null);
    if (picture) pictures.set(flaw, picture);
  }
  return pictures;
}
