import { screenSizes } from "../../domain/picture";
import { findWaysOn } from "../measure/in-page/ways-on";
import type { World } from "../measure/isolated-world";
import { pageKey } from "../pages/addresses";
import { pathOf, secretsOf } from "../steps/secret";
import { findMissingFiles } from "./in-page/missing-files";
import type { Guest } from "./open-guest";
import { wordsOfPage } from "./sights";
import type { PageView, Showing } from "./types";

const mostFilesAsked = 20;
const nothing: Showing = {
  sights: [],
  boxes: [],
  hidden: "",
  look: 0,
  styleRules: 0,
  hasErrorScreen: false,
  isCutShort: false,
};
const saysMissing =
  /^\W*(oops\W*)?(error\W*)?(404\W*$|(404\W*)?(\w+ ){0,2}not found\W*$|cannot get )|\bpage (you.{0,25})?(does ?n.t exist|does not exist|(could|can) ?not be found)|no such page/i;
const saysError =
  /^\W*(oops\W*)?(something went wrong|(unexpected )?application error|internal server error|this page did ?n.t load)/i;
const isFile = /^\/(?!api\/)[^?#]*\.(pdf|zip|csv|txt|ics|docx?|xlsx?|pptx?|png|jpe?g|gif|webp|svg|mp[34])($|[?#])/i;

export async function viewPage(guest: Guest, page: string): Promise<PageView> {
  const { tab, visit, seenBy } = guest;
  const empty = { ...nothing, seenBy, page, landed: page, links: [], places: [], lacks: [] };
  const look = async (world: World): Promise<PageView> => {
    if (!tab.page.url().startsWith(visit.origin)) return { ...empty, outcome: "locked" };
    const [showing, { links, asksForPassword }] = await Promise.all([guest.read(world), world.run(findWaysOn)]);
    const files = showing.sights
      .filter(({ kind, target }) => kind === "link" && isFile.test(target))
      .slice(0, mostFilesAsked);
    const paths = files.map(({ target }) => target);
    const missing = paths.length > 0 ? await world.run(findMissingFiles, paths) : [];
    for (const link of files) link.isBroken = missing.includes(link.target);
    const places = await world.run(() =>
      [...document.querySelectorAll("[id], a[name]")].map((each) => each.id || each.getAttribute("name") || ""),
    );
    const landed = pathOf(tab.page.url(), secretsOf(tab.page));
    const isSentToSignIn = asksForPassword && pageKey(landed) !== pageKey(page);
    const outcome = outcomeOfAnswer(guest) ?? (isSentToSignIn ? "locked" : outcomeOf(showing));
    const hosts = visit.refusedHosts().map((host) => host.replace(/:\d+$/, ""));
    const lacks = hosts.filter((host) => !tab.traffic.hostsAskedFor.has(host));
    return { ...showing, seenBy, page, landed, links, places, lacks, outcome };
  };
  return guest.open(page, look).catch((error) => ({ ...empty, outcome: afterFailure(guest, String(error)) }));
}

/** The page that is open, at the width of a phone. */
export async function viewOnPhone({ tab, read }: Guest): Promise<PageView["onPhone"]> {
  await tab.page.setViewportSize(screenSizes.phone);
  const showing = await tab.look(read).catch(() => null);
  await tab.page.setViewportSize(screenSizes.desktop);
  return showing ?? undefined;
}

/** A single-page app answers every address. A page that shows just what a made-up address does is not there. */
export async function markCatchAll(guest: Guest, views: PageView[]): Promise<void> {
  const inner = views.filter(({ page, outcome }) => outcome === "shows" && !/^\/(#!?)?$/.test(pageKey(page)));
  if (inner.length === 0) return;
  const byHash = inner.some(({ page }) => page.includes("#"));
  const madeUp = await viewPage(guest, `${byHash ? "/#" : ""}/no-page-has-this-name`);
  if (madeUp.outcome !== "shows" || madeUp.sights.some(({ target }) => target.startsWith("password"))) return;
  // An old address may lead on to the same page by design, and so does the front page's own file.
  for (const view of inner)
    if (wordsOfPage(view) === wordsOfPage(madeUp) && !/^\/(home|index)\b/i.test(view.page)) view.outcome = "missing";
}

function outcomeOfAnswer({ tab: { traffic } }: Guest): PageView["outcome"] | null {
  const { status = 0, isHtml = false } = traffic.answer ?? {};
  if (status === 404 || status === 410) return "missing";
  if (status === 401 || status === 403) return "locked";
  if (status >= 500) return "error";
  return status < 400 && isHtml ? null : "not-a-page";
}

function outcomeOf({ sights, hasErrorScreen }: Showing): PageView["outcome"] {
  const telling = sights.filter(
    ({ rank, kind }) => kind === "words" && (rank === 1 || rank === 2 || sights.length < 10),
  );
  if (telling.some(({ text }) => saysMissing.test(text))) return "missing";
  return hasErrorScreen || sights.length === 0 || telling.some(({ text }) => saysError.test(text)) ? "error" : "shows";
}

function afterFailure(guest: Guest, error: string): PageView["outcome"] {
  if (/ERR_TOO_MANY_REDIRECTS/.test(error)) return "error";
  if (/ERR_(TUNNEL|BLOCKED|NAME_NOT)/.test(error)) return "locked";
  const wasAnswered = /ERR_HTTP_RESPONSE_CODE_FAILURE|ERR_INVALID_AUTH|ERR_ABORTED|Download is starting/.test(error);
  return wasAnswered ? (outcomeOfAnswer(guest) ?? "not-a-page") : "unknown";
}
