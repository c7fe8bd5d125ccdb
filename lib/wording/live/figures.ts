import { type BrokenPage, type Figures, homePath, type PageFlaw, type Regression } from "../../domain/live/measurement";
import { homeFlaw } from "../../domain/live/site-figures";
import { capitalised, count, quoted } from "../count";

/** "0%", "0.5%", "21%". */
export function percent(share: number): string {
  return share.toLocaleString("en", { style: "percent", maximumFractionDigits: share < 0.1 ? 1 : 0 });
}

/** "0.004 seconds", "1.3 seconds". */
export function seconds(ms: number): string {
  return `${(Math.max(ms, 1) / 1000).toLocaleString("en", { maximumSignificantDigits: 2 })} seconds`;
}

export function regressionSentence(regression: Regression): string {
  switch (regression.kind) {
    case "page":
      return brokenSentence(regression);
    case "flaw":
      return flawSentence(regression);
    case "errors":
      // One hiccup in the baseline can outweigh a steady rise.
      return regression.after > regression.before
        ? `Failed visits rose from ${percent(regression.before)} to ${percent(regression.after)}.`
        : `Visits now fail again and again: ${percent(regression.after)} of them did.`;
    case "slow": {
      const what = regression.path === null ? "Pages" : `The page ${quoted(regression.path)}`;
      return `${what} took ${seconds(regression.after)} to load, up from ${seconds(regression.before)}.`;
    }
    case "metric":
      return `The number that you watch went from ${regression.before} to ${regression.after}.`;
    case "promise":
      return `This promise broke: ${quoted(regression.text)}.`;
  }
}

export function flawSentence({ flaw, path, subject }: PageFlaw): string {
  const page = path === homePath ? "The home page" : `The page ${quoted(path)}`;
  return {
    blank: `${page} is blank.`,
    error: `${page} shows an error.`,
    listing: `${page} shows a list of files, and not your app.`,
    unjudged: `${page} shows nothing until it has sent something, which we never let it do.`,
    script: `${page} has a script that fails.`,
    file: `${page} cannot load ${quoted(subject)}.`,
    picture: `${page} cannot show ${quoted(subject)}.`,
  }[flaw];
}

export function brokenSentence({ path, status }: BrokenPage): string {
  const how = status === null ? "gave no answer" : status === 404 || status === 410 ? "was not found" : "gave an error";
  const code = status === null ? "" : ` (${status})`;
  return path === homePath ? `The home page ${how}${code}.` : `The site links to ${quoted(path)}, which ${how}${code}.`;
}

export function figuresSentence({
  signal,
  requests,
  failed,
  ms,
  pages,
  broken,
  metric,
  promises,
  sights,
}: Figures): string {
  if (signal === "silent") return "Too few of our visits got through to judge by.";
  const [first] = broken;
  if (signal === "down" && first) return brokenSentence(first);
  const held = promises.filter(({ outcome }) => outcome === "green").length;
  const unshown = homeFlaw({ sights });
  const other = broken.length > 0 ? "other " : "";
  return [
    unshown && flawSentence(unshown),
    broken.length > 0 && `${capitalised(count(broken.length, "address", "addresses"))} did not open at all.`,
    `We made ${requests} visits to ${count(pages - broken.length, `${other}address`, `${other}addresses`)}, and ${failed === 0 ? "none" : failed} failed.`,
    ms !== null && `A page took ${seconds(ms)} to load.`,
    sights && `We opened ${count(sights.opened.length, "page")} in a browser.`,
    metric !== null && `The number that you watch was ${metric}.`,
    promises.length > 0 && `Promises that held: ${held} of ${promises.length}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
