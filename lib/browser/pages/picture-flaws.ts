import type { Picture, Screen } from "../../domain/picture";
import { openTab, type Tab } from "../measure/open-tab";
import { takePicture } from "../pictures/take-picture";
import type { Visit, Visiting } from "../visit";
import { signInAll } from "./sign-in-all";
import type { SeenFlaw } from "./survey-pages";

/** A picture of each flaw, with its thing outlined. One that cannot be had is no reason to lose the finding. */
export async function pictureFlaws(
  visit: Visit,
  flaws: SeenFlaw[],
  { account }: Visiting,
): Promise<(Picture | null)[]> {
  const pictures: (Picture | null)[] = [];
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
    pictures.push(picture);
  }
  return pictures;
}
