import { screenSchema } from "../../domain/picture";
import { measurePage, type PageReading } from "../measure/measure-page";
import { openTab, type Tab } from "../measure/open-tab";
import type { LocatedFlaw, VisualFlaw } from "../measure/types";
import { secretsOf, withoutSecret } from "../steps/secret";
import type { Visit, Visiting } from "../visit";
import { fitsPattern, isPattern, isSafeToOpen, listPageOf, pageKey } from "./addresses";
import { accountsOf, replaceTab, signInAll } from "./sign-in-all";

export type PageRoute = {
  pages: string[];
  /** Goes on to every page that these link to. */
  followLinks: boolean;
  most: number;
};

export type Unseen = { page: string; reason: "limit" | "locked" | "no-link" | "stuck"; error?: string };
/** `signedIn`: it was seen with an account, which `role` counts from 0. `asked`: the address that led to its page. */
export type SeenFlaw = LocatedFlaw & { signedIn: boolean; role?: number; asked: string };
export type SiteSurvey = { measured: string[]; flaws: SeenFlaw[]; unseen: Unseen[]; unsure: number };

type Walk = SiteSurvey & { visit: Visit; tabs: Tab[]; route: PageRoute; signal?: AbortSignal; patterns: string[] };

/** Measures pages at both widths: first as a stranger, and then, for those that ask for it, with each account in turn. */
export async function surveyPages(visit: Visit, route: PageRoute, visiting: Visiting): Promise<SiteSurvey> {
  const { signal } = visiting;
  const tabs = await Promise.all(screenSchema.options.map((screen) => openTab(visit, screen)));
  const patterns = route.pages.filter(isPattern);
  const walk: Walk = { visit, tabs, route, signal, patterns, measured: [], flaws: [], unseen: [], unsure: 0 };
  const pages = [...route.pages.filter((page) => !isPattern(page)), ...patterns.map(listPageOf)];

  const first = await walkPages(walk, pages, null);
  // A path that we read from the code may not be where the app serves it.
  const isLost = walk.measured.length === 0 || walk.patterns.length > 0;
  const home = isLost && !pages.includes("/") ? await walkPages(walk, ["/"], null) : { locked: [], withSignIn: [] };
  let locked = [...first.locked, ...home.locked];
  const again = [...locked, ...first.withSignIn, ...home.withSignIn];
  let isFirstIn = true;
  for (const [role, account] of accountsOf(visiting).entries()) {
    // Each role may find links that no other has.
    const start = [...(isFirstIn || route.followLinks ? again : []), ...locked];
    if (start.length === 0 || (!isFirstIn && walk.measured.length >= route.most)) break;
    if (role > 0) await replaceTabs(walk);
    if (!(await signInAll(tabs, visit.origin, account))) continue;
    const refused = (await walkPages(walk, start, role)).locked;
    locked = isFirstIn ? refused : locked.filter((page) => refused.includes(page));
    isFirstIn = false;
  }

  const { measured, flaws, unsure } = walk;
  const unseen: Unseen[] = [
    ...walk.unseen,
    ...locked.map((page) => ({ page, reason: "locked" as const })),
    ...walk.patterns.map((page) => ({ page, reason: "no-link" as const })),
  ];
  return { measured, flaws, unsure, unseen: [...new Map(unseen.map((each) => [each.page, each])).values()] };
}

/** `locked` pages turned us away. `withSignIn` showed a sign-in form themselves, and may show more after it. */
async function walkPages(
  walk: Walk,
  start: string[],
  role: number | null,
): Promise<Record<"locked" | "withSignIn", string[]>> {
  const queue = new Map(start.map((page) => [pageKey(page), page]));
  const [locked, withSignIn, landed] = [[] as string[], [] as string[], new Set<string>()];
  let opened = 0;
  for (const asked of queue.values()) {
    walk.signal?.throwIfAborted();
    if (landed.has(pageKey(asked))) continue;
    if (walk.measured.length >= walk.route.most || ++opened > walk.route.most * 3) {
      if (!walk.measured.includes(asked)) walk.unseen.push({ page: asked, reason: "limit" });
      continue;
    }
    const readings = await Promise.all(walk.tabs.map((tab) => measurePage(walk.visit, tab, asked)));
    const stuck = readings.find(({ outcome }) => outcome === "stuck");
    const [reading] = readings;
    if (stuck || !reading) {
      // A page that hangs takes its tab with it.
      walk.unseen.push({ page: asked, reason: "stuck", error: stuck?.error });
      await replaceTabs(walk);
      continue;
    }
    const { outcome, path, asksForPassword } = reading;
    if (outcome === "locked" || (asksForPassword && pageKey(path) !== pageKey(asked))) locked.push(asked);
    else if (asksForPassword) withSignIn.push(asked);
    // Only a link's promise of a page is the app's own; the other addresses are our guesses.
    if ((outcome === "missing" && start.includes(asked)) || landed.has(pageKey(path))) continue;
    landed.add(pageKey(path));
    record(walk, readings, { signedIn: role !== null, asked, ...(role ? { role } : {}) });
    for (const link of linksToFollow(walk, readings))
      if (!queue.has(pageKey(link)) && !walk.measured.some((page) => pageKey(page) === pageKey(link)))
        queue.set(pageKey(link), link);
  }
  return { locked, withSignIn };
}

function record(walk: Walk, readings: PageReading[], how: Pick<SeenFlaw, "signedIn" | "role" | "asked">): void {
  for (const [index, { screen, page: tab }] of walk.tabs.entries()) {
    const { flaws = [], path: page = "", outcome } = readings[index] ?? {};
    walk.flaws.push(...flaws.map((flaw) => ({ ...withoutPassword(flaw, secretsOf(tab)), page, screen, ...how })));
    if (index === 0 && outcome === "measured" && !walk.measured.includes(page)) walk.measured.push(page);
  }
  walk.unsure += Math.max(...readings.map(({ unsure }) => unsure));
  walk.patterns = walk.patterns.filter((pattern) => !readings.some(({ path }) => fitsPattern(pattern, path)));
}

/** A page can show the test account's password, or log it. */
function withoutPassword(flaw: VisualFlaw, password: string[]): VisualFlaw {
  const hide = (text: string): string => withoutSecret(text, password);
  const thing = flaw.thing && { ...flaw.thing, name: hide(flaw.thing.name) };
  return {
    ...flaw,
    thing,
    detail: hide(flaw.detail),
    cause: flaw.kind === "page-error" ? hide(flaw.cause) : flaw.cause,
  };
}

function linksToFollow({ route, patterns }: Walk, readings: PageReading[]): string[] {
  const links = readings.flatMap(({ links }) => links).filter(isSafeToOpen);
  if (route.followLinks) return links;
  return patterns.flatMap((pattern) => links.find((link) => fitsPattern(pattern, link)) ?? []);
}

async function replaceTabs({ visit, tabs }: Walk): Promise<void> {
  tabs.splice(0, tabs.length, ...(await Promise.all(tabs.map((tab) => replaceTab(visit, tab)))));
}
