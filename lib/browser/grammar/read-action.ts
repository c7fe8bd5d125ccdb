import type { StepAction } from "../../domain/projects/plain-step";
import { insideQuotes, quotedStarts, tidyName } from "./quotes";
import { readKey } from "./read-key";
import { accountWordsIn, readTarget } from "./read-target";

export type Understood = { ok: true; action: StepAction } | { ok: false; sentence: string };

export const verbStart =
  /^(open|click(?:\s+on(?=\s))?|type|choose|tick|untick|press|see|(?:do\s+not|don['’]?t)\s+see)(?:\s*:\s*|\s+|$|(?=["“]))/i;
export const signIn = /^(sign|log)[\s-]*in(\s+(with|as)\s+the\s+test\s+(account|user))?$/i;

const noVerb =
  "A step starts with a word such as Open, Click, Type or See. Steps must be in English, but words in quotes can be in any language.";

const fileEnding = /\.(html?|php|aspx?|txt|md|xml|json|svg)([?#]|$)/i;

/** One step, with no numbering, full stop or screen. */
export function readAction(line: string): Understood {
  if (signIn.test(line)) return understood({ verb: "sign-in" });
  const [start, word] = verbStart.exec(line) ?? [];
  if (!start || !word) return refused(noVerb);
  const rest = line.slice(start.length);
  const verb = word.toLowerCase().replace(/\s+on$/, "");
  if (rest === "") return refused(`Say what to ${verb.startsWith("do") ? "look for" : verb}.`);
  if (verb === "open") return readOpen(rest);
  if (verb === "type" || verb === "choose") return readEntry(verb, rest);
  if (verb === "press") {
    const key = readKey(tidyName(insideQuotes(rest) ?? rest));
    return key ? understood({ verb, key }) : refused("Press is for a key, such as Enter. For a button, use Click.");
  }
  const target = readTarget(rest);
  if (!target) return unnamed;
  const isAsWritten = verb === "click" || verb === "tick" || verb === "untick" || verb === "see";
  return understood({ verb: isAsWritten ? verb : "do-not-see", target });
}

const unnamed = refused("Name one thing, with a quote mark on each side of its name.");

function readOpen(rest: string): Understood {
  const page = tidyName(insideQuotes(rest) ?? rest);
  if (/^(the |my )?(home ?page|home|front page|start page|app|site|website)$/i.test(page)) {
    return understood({ verb: "open", path: "/" });
  }
  const address = page.replace(/^(?:the )?(?:page )?"?(\/[^"]*?)"?(?: page)?$/i, "$1");
  const isHost =
    /^[\w-]+(\.[\w-]+)*\.([a-z]{2,}|\d+)([:/?#]|$)/i.test(address) && !fileEnding.test(address.split("/")[0] ?? "");
  if (isHost || /^([a-z][a-z\d+.-]*:\S|\/ ?[/\\]|\\)/i.test(address)) {
    return refused("Steps can only open pages of your own app. Give a path, such as /basket.");
  }
  if (address.startsWith("/")) return understood({ verb: "open", path: address });
  if (!address.includes(" ") && (fileEnding.test(address) || /^[?#]./.test(address))) {
    return understood({ verb: "open", path: `/${address.replace(/^\.?\/+/, "").replace(/\\/g, "")}` });
  }
  const target = readTarget(rest.replace(/(?<=\S)\s+page$/i, ""));
  return target ? understood({ verb: "open-link", target }) : unnamed;
}

function readEntry(verb: "type" | "choose", rest: string): Understood {
  const joint = verb === "type" ? "into" : "from";
  const afterQuotes = new RegExp(`^(?:${joint}|in\\s+to|in)\\s+(.+)$`, "i");
  const quoted = quotedStarts(rest).find((start) => afterQuotes.test(start.rest));
  const [, bareText, bareTarget] = new RegExp(`^([^"“”]+) ${joint} (.+)$`, "i").exec(rest.replace(/\s+/g, " ")) ?? [];
  const text = quoted?.inside ?? bareText;
  const words = quoted ? afterQuotes.exec(quoted.rest)?.[1] : bareTarget;
  if (text === undefined || !words) {
    return verb === "type"
      ? refused("Say what to type and where, like this: Type “soup” into “Search”.")
      : refused("Say what to choose and where, like this: Choose “Large” from “Size”.");
  }
  const target = readTarget(words);
  if (!target || (verb === "choose" && text.trim() === "")) return unnamed;
  // What is typed is kept to the letter: a step may be there to try spaces or capitals.
  return understood({ verb, text: accountWordsIn(text) ?? (verb === "type" ? text : tidyName(text)), target });
}

function understood(action: StepAction): Understood {
  return { ok: true, action };
}

function refused(sentence: string): Understood {
  return { ok: false, sentence };
}
