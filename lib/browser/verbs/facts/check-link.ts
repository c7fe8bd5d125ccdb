import { quoted } from "../../../wording/count";
import { done, red } from "../../steps/outcome";
import { checkThat, understood } from "../phrases/grammar";
import { insideQuotes } from "../phrases/quotes";
import { cutsAt, type WithTarget } from "../phrases/read-parts";
import { readTarget } from "../phrases/read-target";
import type { Verb } from "../verb";

type WithAddress = WithTarget & { address: string };

const joint = /leads to/;

/** For a link out of the app, which no step can follow. */
export const checkLink: Verb<"check-link", WithAddress> = {
  name: "check-link",
  guide: {
    word: "Check that the link",
    meaning:
      "Checks where a link leads, and does not follow it. That may be some other site, an email or a phone number.",
    example: 'Check that the link "Map" leads to "example.com/map"',
  },
  grammar: {
    form: checkThat(joint, (rest) => {
      const [cut] = cutsAt(rest, joint);
      const target = cut && readTarget(cut.before.replace(/^the link (?!["'`])/i, ""));
      const address = cut && (insideQuotes(cut.after) ?? cut.after).trim();
      return target && address ? understood({ target, address }) : null;
    }),
    spellings: ["Check that"],
    rewordings: {
      close: [[/^(?:check that |see )?(.+) (?:leads|links|goes|points) to (.+)/i, "Check that $1 leads to $2"]],
    },
  },
  write: ({ target, address }) =>
    `Check that ${target.words.replace(/^the ("[^"]*") link/, "the link $1")} leads to "${address}"`,
  role: "checks",
  isSafeOnLiveSite: true,
  needsAccount: () => false,
  wordsToFind: null,
  replaceTyped: null,
  run: ({ address }, { watch, aim, locateNow, markOf, whenFound }) =>
    whenFound(watch, async (survey) => {
      const found = await locateNow(watch, survey, "click", aim("target"));
      if (!found.ok) return found;
      const { id, kind, detail } = found.part;
      const mark = markOf(id);
      if (kind !== "link" || detail === "") return red(`${quoted(found.name)} is not a link.`, { mark });
      const actual = detail.startsWith(`${watch.origin}/`) ? detail.slice(watch.origin.length) : detail;
      return leadsTo(actual, address) ? done(mark) : red(`${quoted(found.name)} leads to ${quoted(actual)}.`, { mark });
    }),
};

/** `wanted` is the whole address or its start, up to a slash or the like: “example.com” is not “example.com.test”. */
export function leadsTo(actual: string, wanted: string): boolean {
  const plain = (address: string): string =>
    /^tel:/i.test(actual)
      ? address.replace(/%20|[^\d+]/g, "")
      : address.toLowerCase().replace(/^(https?:\/\/|mailto:)?(www\.)?|(?<=.)\/$/g, "");
  const [whole, start] = [plain(actual), plain(wanted)];
  return start !== "" && whole.startsWith(start) && /^($|[/?#&])/.test(whole.slice(start.length));
}
