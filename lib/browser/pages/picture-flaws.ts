import type { Picture } from "../../domain/picture";
import { openTab, type Tab } from "../measure/open-tab";
import { takePicture } from "../pictures/take-picture";
import type { Visit, Visiting } from "../visit";
import { accountsOf, signInAll } from "./sign-in-all";
import type { SeenFlaw } from "./survey-pages";

/** A picture of each flaw, with its thing outlined. One that cannot be had is no reason to lose the finding. */
export async function pictureFlaws(visit: Visit, flaws: SeenFlaw[], visiting: Visiting): Promise<(Picture | null)[]> {
  const pictures: (Picture | null)[] = [];
  const tabs = new Map<string, Tab>();
  for (const flaw of flaws) {
    const { page, screen, signedIn, role = 0, thing } = flaw;
    const [key, account] = [`${screen} ${signedIn && role}`, accountsOf(visiting)[role]];
    let tab = tabs.get(key);
    if (!tab) {
      tab = await openTab(visit, screen);
      tabs.set(key, tab);
      if (signedIn && account) await signInAll([tab], visit.origin, account);
    }
    const shown = tab.page;
    const outline = thing ? shown.locator(thing.selector) : null;
    const picture = await tab.show(page, () => takePicture(shown, screen, { outline, tone: "bad" })).catch(() => null);
    pictures.push(picture);
  }
  return pictures;
}
