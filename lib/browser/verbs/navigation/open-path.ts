import { refused, type Understood, understood, wordThen } from "../phrases/grammar";
import { insideQuotes, tidyName } from "../phrases/quotes";
import type { Verb } from "../verb";

type WithPath = { path: string };

const fileEnding = /\.(html?|php|aspx?|txt|md|xml|json|svg)([?#]|$)/i;

export const openPath: Verb<"open", WithPath> = {
  name: "open",
  guide: null,
  grammar: {
    form: wordThen(/open/, "open", readPath),
    spellings: ["Open"],
    rewordings: { close: [[/^open (?:https?:\/\/)?(?:localhost|127\.0\.0\.1)(?::\d+)?\/?(\S*)$/i, "Open /$1"]] },
    isWhole: /^open\s+\S+$/i,
  },
  write: ({ path }) => (path === "/" ? "Open the home page" : `Open ${path}`),
  role: "opens",
  isSafeOnLiveSite: true,
  needsAccount: () => false,
  wordsToFind: null,
  replaceTyped: null,
  run: ({ path }, { watch, open }) => open(watch, path),
};

/** Null for words that are no address, and so are the name of a link. */
function readPath(rest: string): Understood<WithPath> | null {
  const page = tidyName(insideQuotes(rest) ?? rest);
  if (/^(the |my )?(home ?page|home|front page|start page|app|site|website)$/i.test(page))
    return understood({ path: "/" });
  const address = page.replace(/^(?:the )?(?:page )?"?(\/[^"]*?)"?(?: page)?$/i, "$1");
  const isHost =
    /^[\w-]+(\.[\w-]+)*\.([a-z]{2,}|\d+)([:/?#]|$)/i.test(address) && !fileEnding.test(address.split("/")[0] ?? "");
  if (isHost || /^([a-z][a-z\d+.-]*:\S|\/ ?[/\\]|\\)/i.test(address))
    return refused("Steps can only open pages of your own app. Give a path, such as /basket.");
  if (address.startsWith("/")) return understood({ path: address });
  const isFile = !address.includes(" ") && (fileEnding.test(address) || /^[?#]./.test(address));
  return isFile ? understood({ path: `/${address.replace(/^\.?\/+/, "").replace(/\\/g, "")}` }) : null;
}
