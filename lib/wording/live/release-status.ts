import type { Figures } from "../../domain/live/measurement";
import type { Ending, Release, ReleaseState } from "../../domain/live/release";
import { servedFolderOf } from "../../domain/live/served-folder";
import { homeFlaw } from "../../domain/live/site-figures";
import type { Tone } from "../activity/event-sentence";
import { count } from "../count";
import { brokenSentence, flawSentence, regressionSentence } from "./figures";
import { someFiles } from "./held-back";

export type ReleaseStatus = { tone: Tone; label: string; sentence: string; next: string };

const underWay: Record<Exclude<ReleaseState, "asking" | "ended">, [label: string, sentence: string]> = {
  preparing: ["Publishing", "We are getting a clean copy of your app ready. Nothing is live yet."],
  measuring: ["Publishing", "We are taking note of how your site does now. Nothing is live yet."],
  publishing: ["Publishing", "We are putting your app online."],
  watching: ["Watching", "We are watching your site, to see if it got worse."],
  reverting: ["Rolling back", "We are getting the last good version ready."],
  republishing: ["Rolling back", "We are putting the last good version back online."],
  confirming: ["Rolling back", "We are checking that your site is well again."],
};

const nothingToCompare = "We had no working site to compare it with.";

/** From recorded evidence through fixed templates. */
export function releaseStatus(release: Release): ReleaseStatus {
  const { state, ending, plan, progress } = release;
  const [worst] = progress.after?.worse ?? [];
  const harm = worst ? `${regressionSentence(worst)} ` : "";
  if (progress.superseded)
    return {
      tone: "attention",
      label: "Old files put back",
      sentence: "After this release, you put back the files that we had replaced. They took the place of your app’s.",
      next: "Open your site to see how it is now.",
    };
  if (state === "ended") return endedStatus(release, ending ?? "cut-short", harm);
  if (state !== "asking")
    return { tone: "working", label: underWay[state][0], sentence: harm + underWay[state][1], next: "" };
  return {
    tone: "bad",
    label: "Needs your answer",
    sentence: `Your site got worse, and the new version is still live. ${harm}`.trim(),
    next: plan.changesDatabase
      ? "This release changed your database. Going back does not undo that, and the old version may not fit the new data. So you choose."
      : "Your rules do not let us roll back alone. So you choose.",
  };
}

function endedStatus({ plan, progress }: Release, ending: Ending, harm: string): ReleaseStatus {
  const { published, republished, recovery, revert, problem, byOwner, after, newerMedia } = progress;
  const status = (tone: Tone, label: string, sentence: string, next = ""): ReleaseStatus => ({
    tone,
    label,
    sentence,
    next,
  });
  const stillInApp = [
    revert?.inApp === false && "Your own copy of the app still has the change. Take it out before you publish again.",
    newerMedia.length > 0 &&
      `Your folder still has the newer ${someFiles(newerMedia)}. Check before you publish again.`,
  ]
    .filter(Boolean)
    .join(" ");
  const unshown = after?.figures.promises.filter(({ outcome }) => outcome !== "green").length ?? 0;
  switch (ending) {
    case "kept":
      return status(
        "good",
        "Published",
        progress.vouched
          ? "You told us that the new version is live. Your site did not get worse."
          : progress.before?.signal === "up" && !homeFlaw(progress.before)
            ? "Your app is published, and your site did not get worse."
            : "Your app is published, and your site works.",
        unshown > 0 ? `But we could not show ${count(unshown, "promise")} there.` : "",
      );
    case "rolled-back":
      return status(
        "attention",
        "Rolled back",
        byOwner
          ? `${harm}You chose to go back. ${recovery?.version === "new" ? "The last good version is live, and we checked that it works." : "We sent the last good version, and your site works. It gave no sign of which version it shows."}`
          : `The new version made your site worse. ${harm}We put the last good one back, and checked that your site is well again.`,
        stillInApp || "The change is out of your app too. You can bring it back.",
      );
    case "no-signal": {
      const fault = after?.version === "new" && seenFault(after.figures);
      if (fault)
        return status(
          "attention",
          "Live, with a fault",
          `Your site shows the new version, but it has a fault. ${fault} ${nothingToCompare}`,
          "Open your site and have a look. Set a goal to fix it, then publish again.",
        );
      return status(
        "attention",
        "Not checked",
        `Your app was sent, but ${whyUnjudged(after?.figures)}`,
        "Open your site and have a look. Check that we have its right address.",
      );
    }
    case "not-shown":
      return status(
        "attention",
        "Not seen live",
        {
          old: "Your app was sent, but your site still shows the old version.",
          part: "Your app was sent, but your site shows only part of the new version.",
          unknown: "Your app was sent, but we found no sign that your site shows it. Your site is no worse.",
        }[after?.version === "old" || after?.version === "part" ? after.version : "unknown"],
        "Your host may need more time. If not, check the address of your site, and where your app is sent.",
      );
    case "maybe-published":
      return status(
        "attention",
        "Not sure",
        "Publishing was cut off, and we cannot tell if it got through. Your site is no worse.",
        "Open your site to see which version it shows, or publish again.",
      );
    case "not-published":
      return status("bad", "Not published", `Nothing was published. ${problem?.cause ?? ""}`.trim(), problem?.next);
    case "command-failed": {
      if (published?.sentNothing)
        return status(
          "bad",
          "Not published",
          `Nothing was published. ${published.problem?.cause ?? "The push was turned down."}`,
          published.problem?.next ??
            "It may hold changes that your app lacks, or this computer may not write there. Check the settings.",
        );
      const cause =
        published?.ending === "timed-out"
          ? "Publishing took too long, so we stopped it."
          : (published?.problem?.cause ?? "Publishing failed.");
      const site =
        after?.figures.signal === "up"
          ? after.version === "old"
            ? "Your site still shows the old version."
            : "Your site is no worse, but part of the change may be live."
          : "We could not check your site.";
      return status(
        "bad",
        "Publishing failed",
        `${cause} ${site}`,
        published?.problem?.next ?? "Check how you publish in the settings, then try again.",
      );
    }
    case "no-way-back":
      return status(
        "bad",
        "Your site got worse",
        `Your site got worse, and we could not go back. ${harm}${plan.goBackTo ? "This same version worked before, so the cause may lie with your host." : "We know of no earlier good version."}`,
        `Set a goal to fix it, then publish again.${servedFolderOf(plan) !== null ? " If we replaced files of yours, you can put them back below." : ""}`,
      );
    case "left-live":
      return status(
        "attention",
        "Left live",
        `${harm}You chose to keep the new version live.`,
        "Set a goal to mend it, then publish again.",
      );
    case "not-recovered": {
      const [still] = recovery?.worse ?? [];
      const cause = problem?.cause ?? (republished?.ending === "done" ? "" : "The old version could not be published.");
      const site = still
        ? `Your site is still not well. ${regressionSentence(still)}`
        : recovery?.figures.signal === "up"
          ? "Your site works for now, but the new version may still be live."
          : "We could not show that your site is well.";
      return status(
        "bad",
        "Your site needs you",
        `We tried to roll back, and have stopped. ${cause && `${cause} `}${site}`,
        "Try the rollback again, or go back to an older version on your host’s own site.",
      );
    }
    case "cut-short":
      return status(
        "bad",
        "Your site needs you",
        "Something went wrong inside Wheelhouse while it was publishing. We do not know how your site is.",
        "Open your site and have a look now.",
      );
  }
}

/** What a visitor would meet too. A page that we could not judge is not one of those. */
function seenFault(figures: Figures): string | undefined {
  const flaw = homeFlaw(figures) ?? figures.sights?.flaws.find(({ flaw }) => flaw !== "unjudged");
  const [broken] = figures.broken;
  if (flaw) return flaw.flaw === "unjudged" ? undefined : flawSentence(flaw);
  return broken && brokenSentence(broken);
}

function whyUnjudged(figures: Figures | undefined): string {
  if (!figures || figures.signal === "silent") return "we could not reach your site. We cannot say if it works.";
  if (figures.signal === "up" && !figures.sights?.opened.length)
    return "we could not open your site in a browser. We cannot say what visitors see. Settings shows if we have one.";
  const unshown = homeFlaw(figures);
  const fault = unshown ? flawSentence(unshown) : (seenFault(figures) ?? "Many visits fail.");
  return `we could not show that your site works. ${fault} ${nothingToCompare}`;
}
