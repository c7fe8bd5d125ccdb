import { homePath, type PageFlaw, type Sights } from "../../domain/live/measurement";
import { once } from "../../domain/once";
import { borrowBrowser } from "../launch-shared";
import { isSafeToOpen, pageKey } from "../pages/addresses";
import { openLiveVisit } from "../proxy/open-visit";
import { type OpenPage, openLiveTab } from "./open-live-tab";

type LiveSite = {
  origin: string;
  /** The address that `homePath` stands for. */
  home: string;
  pages: string[];
  mostPages: number;
  /** With these given, any other flaw counts only if it shows twice running. */
  known?: PageFlaw[];
  mayFollow: (path: string) => boolean;
};

const moreTabs = 2;
const pagesWorthATab = 5;
const longestMs = 90_000;

/** Opens the live site's pages as a stranger, and follows the links that its scripts draw. Null with no browser. */
export async function lookAtLiveSite(site: LiveSite, signal: AbortSignal): Promise<Sights | null> {
  const { origin, home, mostPages, known, mayFollow } = site;
  const loan = await borrowBrowser();
  if (!loan.ok) return null;
  const { visit, close } = await openLiveVisit(loan.value.browser, origin);
  const [queue, queued] = [[] as string[], new Set<string>()];
  const addressOf = (path: string): string => (path === homePath ? home : path);
  const add = (path: string): void => {
    const key = pageKey(addressOf(path));
    if (!queued.has(key) && (path === homePath || (isSafeToOpen(path) && mayFollow(path)))) queue.push(path);
    queued.add(key);
  };
  site.pages.forEach(add);

  const sights: Sights = { opened: [], unopened: [], flaws: [] };
  const deadline = Date.now() + longestMs;
  let taken = 0;
  const takeTurns = async (upTo: number, tab: () => Promise<OpenPage>): Promise<void> => {
    while (taken < Math.min(queue.length, upTo) && Date.now() < deadline && !signal.aborted) {
      const path = queue[taken++] ?? homePath;
      const open = await tab();
      const first = (await open(path, addressOf(path))) ?? (path === homePath ? await open(path, home) : null);
      (first ? sights.opened : sights.unopened).push(path);
      if (!first) continue;
      first.links.forEach(add);
      const isKnown = ({ key }: PageFlaw): boolean =>
        !known || [...known, ...sights.flaws].some((each) => each.key === key);
      const again = first.flaws.every(isKnown) ? first : await open(path, addressOf(path));
      const steady = first.flaws.filter((flaw) => isKnown(flaw) || again?.flaws.some(({ key }) => key === flaw.key));
      sights.flaws.push(...steady.filter(({ key }) => !sights.flaws.some((each) => each.key === key)));
    }
  };
  try {
    // A home page that draws its own links gives the other tabs their work only once it has opened.
    const newTab = (): (() => Promise<OpenPage>) => once(() => openLiveTab(visit));
    const first = newTab();
    await takeTurns(1, first);
    const more = Array.from({ length: Math.min(moreTabs, Math.floor(queue.length / pagesWorthATab)) }, newTab);
    await Promise.all([first, ...more].map((tab) => takeTurns(mostPages, tab)));
    signal.throwIfAborted();
    sights.flaws.sort((one, other) => queue.indexOf(one.path) - queue.indexOf(other.path));
    return { ...sights, unopened: [...sights.unopened, ...queue.slice(taken)] };
  } finally {
    await close();
    loan.value.giveBack();
  }
}
