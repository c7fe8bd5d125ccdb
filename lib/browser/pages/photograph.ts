import { type Picture, screenSchema } from "../../domain/picture";
import { fail, ok, type Result } from "../../domain/problem";
import { findWaysOn, type WaysOn } from "../measure/in-page/ways-on";
import { openTab, type Tab } from "../measure/open-tab";
import { takePicture } from "../pictures/take-picture";
import type { Visit, Visiting } from "../visit";
import { fitsPattern, isPattern, listPageOf, pageKey } from "./addresses";
import { accountsOf, replaceTab, signInAll } from "./sign-in-all";

const mostPictures = 6;
const mostTried = 10;

/** Pictures of these pages, at both widths. Null when none of them is a page. */
export async function photograph(visit: Visit, pages: string[], visiting: Visiting): Promise<Result<Picture[]> | null> {
  let tabs = await Promise.all(screenSchema.options.map((screen) => openTab(visit, screen)));
  const pictures = new Map<string, Picture[]>();
  const accounts = accountsOf(visiting);
  const refused = new Set<object>();
  let role = -1;

  /** Null for what is not a page. */
  const open = async (path: string, untried = accounts.filter((_, at) => at !== role)): Promise<WaysOn | null> => {
    const [ways = null] = await Promise.all(tabs.map((tab) => waysOn(tab, path)));
    const [{ page, traffic }] = tabs as [Tab];
    const isSentToSignIn = ways?.asksForPassword && pageKey(new URL(page.url()).pathname) !== pageKey(path);
    const [account, ...others] = untried.filter((each) => !refused.has(each));
    if (!account || !(isSentToSignIn || [401, 403].includes(traffic.answer?.status ?? 0))) return ways;
    if (role >= 0) tabs = await Promise.all(tabs.map((tab) => replaceTab(visit, tab)));
    role = accounts.indexOf(account);
    if (!(await signInAll(tabs, visit.origin, account))) refused.add(account);
    return open(path, others);
  };
  const shoot = async (page: string): Promise<void> => {
    const path = isPattern(page) ? (await open(listPageOf(page)))?.links.find((to) => fitsPattern(page, to)) : page;
    if (!path || !(await open(path))) return;
    const shots = await Promise.all(tabs.map((tab) => takePicture(tab.page, tab.screen)));
    pictures.set(pageKey(shots[0]?.shot?.page ?? path), shots);
  };

  try {
    for (const page of pages.slice(0, mostTried)) if (pictures.size * tabs.length < mostPictures) await shoot(page);
    if (pictures.size === 0 && !pages.includes("/")) await shoot("/");
  } catch (error) {
    return fail("We could not take pictures of your app’s pages.", "Try again.", { details: String(error) });
  }
  return pictures.size > 0 ? ok([...pictures.values()].flat()) : null;
}

async function waysOn(tab: Tab, path: string): Promise<WaysOn | null> {
  const ways = await tab
    .show(path, (world) => world.run(findWaysOn))
    .catch((error) => {
      if (tab.traffic.answer === null) throw error;
      return null;
    });
  return tab.traffic.answer?.isHtml && tab.traffic.answer.status < 400 ? ways : null;
}
