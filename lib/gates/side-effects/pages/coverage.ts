import { addressKey } from "../../../browser/compare/crawl";
import type { PageView } from "../../../browser/compare/types";
import type { Finding } from "../../../domain/gates/verdict";
import { limits } from "../../../domain/goals/limits";
import type { Problem } from "../../../domain/problem";
import { count, quoted } from "../../../wording/count";
import { pageName } from "../../visual/wording";
import { viewAmong } from "../differences/compare-views";
import type { PagesCompared } from "./compare-pages";

const mostNamed = 12;
const lookYourself = "Look at those pages yourself.";

const controlsSpared = gap(
  "not-asked#live",
  "We did not try your app’s buttons and forms, since it runs on its live services.",
  "",
  "Let it use test services in the project’s settings.",
);

export function notCompared({ cause, next, details = "" }: Problem): Finding {
  return gap("could-not-check#start", `We could not compare your app before and after. ${cause}`, details, next);
}

/** How much was compared, and which pages. Null when there was no old page to compare with. */
export function coverageOf({ before, after }: PagesCompared): string | null {
  const views = before.views.filter(
    (view) => view.outcome === "shows" && (viewAmong(after.views, view)?.outcome ?? "unknown") !== "unknown",
  );
  const pages = [...new Set(views.map(({ page }) => addressKey(page)))];
  if (pages.length === 0) return null;
  const named = [
    ...pages.slice(0, mostNamed).map((page) => (page === "/" ? pageName(page) : quoted(page, 40))),
    ...(pages.length > mostNamed ? ["more"] : []),
  ];
  const tried = before.trails.flatMap(({ handles }) => handles).length;
  return [
    `We compared ${count(pages.length, "page")} before and after: ${new Intl.ListFormat("en-GB").format(named)}.`,
    views.some(({ seenBy }) => seenBy !== null) && "We looked both signed out and signed in.",
    tried > 0 && `We used buttons and fields ${count(tried, "time")}.`,
    before.controlsLeftOut > 0 && `We left out ${count(before.controlsLeftOut, "more", "more")}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** All that was not compared, each with its cause. */
export function gapsIn({ before, after, restless, unconfirmed, problem, sparesControls }: PagesCompared): Finding[] {
  const all = [...before.views, ...after.views];
  const isShown = (page: string, views = after.views): boolean =>
    views.some((view) => addressKey(view.page) === addressKey(page) && view.outcome === "shows");
  const pagesWhere = (isSo: (view: PageView) => boolean): string[] => all.filter(isSo).map(({ page }) => page);
  const cutShort = [...before.trails, ...after.trails].filter(
    ({ handles, reactions }) => reactions.length < handles.length,
  );
  const causes: [rule: string, pages: string[], because: string, fix?: string][] = [
    [
      "pages-left-out#limit",
      [...before.leftOut, ...after.leftOut].filter((page) => !isShown(page)),
      `We compare no more than ${limits.pagesCompared} pages for each visitor.`,
    ],
    [
      "pages-left-out#locked",
      pagesWhere(({ outcome, page }) => outcome === "locked" && !isShown(page, all)),
      "We have no sample account that gets in there.",
      "Have the builder set up sample accounts, on the project’s page.",
    ],
    ["pages-left-out#long", pagesWhere(({ isCutShort }) => isCutShort), "We read only the top of a very long page."],
    [
      "could-not-check#stuck",
      [...pagesWhere(({ outcome }) => outcome === "unknown"), ...cutShort.map(({ page }) => page)],
      "It did not load, or it stopped answering.",
    ],
    ["could-not-check#restless", restless, "It shows something else each time it loads."],
    ["pages-left-out#many", unconfirmed, "There were more changes than we could look into."],
  ];
  const gaps = causes.flatMap(([rule, found, because, fix = lookYourself]) => {
    const [first, ...others] = new Set(found);
    const more = others.length > 0 ? ` and ${count(others.length, "more page")}` : "";
    return first
      ? [
          gap(
            rule,
            `We could not fully compare ${pageName(first)}${more}. ${because}`,
            [first, ...others].slice(0, 100).join("\n"),
            fix,
          ),
        ]
      : [];
  });
  const unused = before.refused.filter((name) => after.refused.includes(name));
  const refusals = unused.map((name) =>
    gap(
      "pages-left-out#account",
      `We could not sign in as ${quoted(name, 40)}, so we did not compare what they see.`,
      "",
      "Check the test account in the project’s settings.",
    ),
  );
  return [
    ...(problem ? [notCompared(problem)] : []),
    ...gaps,
    ...refusals,
    ...(sparesControls ? [controlsSpared] : []),
  ];
}

function gap(rule: string, headline: string, detail: string, fix: string): Finding {
  return { file: null, line: null, rule, headline, detail, fix, standing: "minor" };
}
