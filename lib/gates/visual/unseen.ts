import type { Unseen } from "../../browser/pages/survey-pages";
import type { Finding } from "../../domain/gates/verdict";
import { limits } from "../../domain/goals/limits";
import { capitalised, count } from "../../wording/count";
import { pageName } from "./wording";

const reasons = {
  limit: `We look at no more than ${limits.pagesMeasured} pages.`,
  locked: "We have no test account that signs in.",
  "no-link": "We found no link that leads there.",
};

/** Empty when every page was seen. */
export function unseenSentence(unseen: Unseen[]): string {
  return Object.entries(reasons)
    .flatMap(([reason, because]) => {
      const [first, ...others] = unseen.filter((each) => each.reason === reason);
      const more = others.length > 0 ? ` and ${count(others.length, "more page")}` : "";
      return first ? [`We left out ${pageName(first.page)}${more}. ${because}`] : [];
    })
    .join(" ");
}

export function unseenFinding(unseen: Unseen[]): Finding {
  const isLocked = unseen.some(({ reason }) => reason === "locked");
  return {
    file: null,
    line: null,
    rule: "pages-left-out",
    headline: unseenSentence(unseen),
    detail: unseen.map(({ page, reason }) => `${page} (${reason})`).join("\n"),
    fix: isLocked
      ? "Have the builder set up sample accounts, on the project’s page. Or give a test account in its settings."
      : "Look at those pages yourself.",
    standing: "minor",
  };
}

export function stuckFinding({ page, error = "" }: Unseen): Finding {
  return {
    file: null,
    line: null,
    rule: "could-not-check",
    headline: `${capitalised(pageName(page))} did not load, so we could not measure it.`,
    detail: error,
    fix: "Try again. If it happens again, ask the builder to make that page load.",
  };
}
