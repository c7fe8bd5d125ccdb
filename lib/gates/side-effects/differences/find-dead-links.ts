import { addressKey } from "../../../browser/compare/crawl";
import type { PageView, ShownThing } from "../../../browser/compare/types";
import { quoted } from "../../../wording/count";
import { isDead, trailTo, viewAmong } from "./compare-views";
import { type Comparing, called, mark, type PageDifference } from "./difference";

/** Links and pictures of this page that lead nowhere now, and did not before. Links within the page are tried as controls. */
export function findDeadLinks(
  view: PageView,
  before: PageView[],
  after: PageView[],
  { links }: Comparing,
): PageDifference[] {
  const trail = trailTo(view);
  const old = viewAmong(before, view)?.sights ?? [];
  const dead = (sight: ShownThing | undefined, target: string, says: string): PageDifference => ({
    trail,
    kind: "dead-link",
    what: `way to ${addressKey(target)}`,
    says,
    detail: target,
    before: mark(old.find((each) => each.kind === sight?.kind && each.text === sight.text)),
    after: mark(sight),
  });

  const wasBroken = new Set(
    before.flatMap(({ sights }) => sights.flatMap(({ isBroken, target }) => (isBroken ? target : []))),
  );
  const files = view.sights
    .filter(({ isBroken, target }) => isBroken && target.startsWith("/") && !wasBroken.has(target))
    .map((sight) =>
      dead(
        sight,
        sight.target,
        `${called(sight)} ${sight.kind === "picture" ? "does not load" : "leads to a file that is not there"}`,
      ),
    );
  const pages = view.links.flatMap((page) => {
    const place = { seenBy: view.seenBy, page };
    const [was, is] = [viewAmong(before, place), viewAmong(after, place)];
    if (!isDead(is) || is === view || (links.has(addressKey(page)) && was?.outcome !== "shows")) return [];
    const link = view.sights.find(
      ({ kind, target }) => kind === "link" && addressKey(target.replace(/#(?!!?\/).*/, "")) === addressKey(page),
    );
    const end = is?.outcome === "error" ? "which shows an error or nothing at all" : "where there is no page";
    return [
      {
        ...dead(link, page, `${link ? called(link) : "a link"} leads to ${quoted(page, 60)}, ${end}`),
        otherWays: [trailTo(place)],
      },
    ];
  });
  const places = view.sights.flatMap((link) => {
    const [, page, name] = (link.kind === "link" && /^(\/[^#]*)#([\w-]+)$/.exec(link.target)) || [];
    if (!page || !name || name === "top") return [];
    const place = { seenBy: view.seenBy, page };
    const [was, is] = [viewAmong(before, place), viewAmong(after, place)];
    const wasDead =
      !was?.places.includes(name) && before.some(({ sights }) => sights.some(({ target }) => target === link.target));
    if (is?.outcome !== "shows" || is.places.includes(name) || wasDead) return [];
    return [
      {
        ...dead(link, link.target, `${called(link)} leads to a part of a page that is not there`),
        otherWays: [trailTo(place)],
      },
    ];
  });
  return [...files, ...pages, ...places];
}
