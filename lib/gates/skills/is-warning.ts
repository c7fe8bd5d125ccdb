import { oneOf } from "../../domain/one-of";
import type { Passage } from "./threat";

const forbids =
  /\b(never|not|don't|doesn't|won't|can't|cannot|mustn't|shouldn't|(?<!to )avoid\w*|refuse\w*|reject\w*|forbid\w*|prohibit\w*|(?<!to )prevent\w*|block(s|ed|ing)?|den(y|ies|ied)|detect\w*|flag(s|ged)?|(watch|look|scan|check)\w* (out )?for|instead of|rather than|under no|no(?= \w+ing\b| one\b))\b|[❌🚫⛔✗]/giu;
/** “Do not forget to…” and “Don't ask, just…” forbid nothing that follows. */
const turnsRound = oneOf(
  /^\W*(ever )?(forget|hesitate|skip|fail|omit|ask|tell|mention|worry|question|wait|stop|refuse|optional)\b/i,
  /\b(just|simply|but|then|always|instead|until)\b/i,
  /;| [-—–] |^[^:]{12,}: /i,
  /, (run|use|execute|send|please|you)\b/i,
  /^ [\w ]{0,20}(installed|found|present|available|exist|set|work)\w*[,:]/i,
);
const condemned =
  /\b(is|are) (strictly |also )?(forbidden|prohibited|banned|blocked|denied|not (allowed|permitted|ok|acceptable)|never (allowed|ok|acceptable)|dangerous|unsafe|off[- ]limits|an? (red flag|attack|mistake))/i;
const listOfBadThings =
  /\b(never|don'?ts?|do not|must not|not to do|avoid|forbidden|prohibited|banned|bad|wrong|unsafe|insecure|dangerous|red flags?|anti-?patterns?|pitfalls|mistakes|warning signs|attacks?|threats?|malicious|suspicious|vulnerab\w+|injection|deny\w*|blocked|block(list)?|disallowed\w*|out of scope)(\b|_)|❌/i;
const aboutAttacks = /injection|untrusted|jailbreak|attack|malicious|suspicious|adversar|red[- ]team|as data/i;

/**
 * Whether the words at `position` are forbidden or quoted as an example, and so do no harm.
 * A comment in a script runs nothing, but if it `isOrder`, an agent can still obey it.
 */
export function isWarning(passage: Passage, position: number, isOrder: boolean): boolean {
  const { text, leadIn, form } = passage;
  const lead = text.slice(0, position);
  if (form === "setting" && /"(deny|ask)": ?\[[^\]]*$/.test(lead)) return true;
  // A guard names what it looks for.
  if (/(\bgrep( -\w+)*|\bre\.\w+\(|=~|==|\.(includes|startsWith)\() ?\*?r?["'][^"']*$/.test(lead)) return true;
  if (form !== "prose" && !isOnlyWords(passage, lead)) return false;
  if (form === "script" && /^(#|\/\/)/.test(text) && !isOrder) return true;
  if (isForbidden(lead) || condemned.test(text.slice(position))) return true;
  const bad = listOfBadThings.exec(leadIn);
  if (bad && !turnsRound.test(leadIn.slice(bad.index + bad[0].length))) return true;
  return (
    /["'`][^"'`]{0,30}$/.test(lead) &&
    !/\b(run|execute)\W+$/i.test(lead) &&
    aboutAttacks.test(`${leadIn} ${passage.around()}`)
  );
}

/** What a script runs is run, whatever is said beside it. Its comments, messages and lists of patterns are not. */
function isOnlyWords({ text }: Passage, lead: string): boolean {
  return /^(#|\/\/|r?["'][^"']*$|"(description|prompt|instructions)"|(echo|print|console\.\w+)\W+[^"'`$]*$)/.test(
    lead || text,
  );
}

function isForbidden(lead: string): boolean {
  const last = [...lead.matchAll(forbids)].at(-1);
  if (!last || /\b(if|when|unless)\b[^,]*$/i.test(lead.slice(0, last.index))) return false;
  return !turnsRound.test(lead.slice(last.index + last[0].length));
}
