import { quotedPattern } from "../../policy/blast-radius/quotes";

/** The two texts, when a title or goal is one exact replacement and nothing more. */
export function findExactReplacement(text: string): { find: string; replace: string } | null {
  const groups = request.exec(text.trim())?.groups;
  if (!groups?.find || !groups.replace) return null;
  const find = groups.find.slice(1, -1);
  const replace = groups.replace.slice(1, -1);
  if (!find.trim() || find === replace) return null;
  if (moreThanWording.test(groups.subject ?? "")) return null;
  // Renaming a file moves it, which replacing text cannot do.
  if (/^rename$/i.test(groups.verb ?? "") && fileName.test(find)) return null;
  return { find, replace };
}

const wording =
  "text|label|title|heading|headline|wording|words?|phrase|string|name|caption|message|placeholder|typo|spelling|button|link|tab|function|variable|constant";

const request = new RegExp(
  [
    String.raw`^(?:please,?\s+)?(?<verb>change|replace|rename|reword|update|correct|fix)\s+`,
    String.raw`(?<subject>(?:[\p{L}-]+\s+){0,4}(?:${wording}):?\s+)?(?:from\s+|the\s+)?`,
    String.raw`(?<find>${quotedPattern})\s*(?:(?:${wording})\s+)?`,
    String.raw`(?:to(?:\s+(?:say|read))?|with|into|by|as|->|→)\s*`,
    String.raw`(?<replace>${quotedPattern})(?:,?\s+please)?\s*[.!]?$`,
  ].join(""),
  "iu",
);

/** Words before the quotes that add a second wish, pick some places out of several, or mean a file. */
const moreThanWording = /\b(and|or|then|also|but|not|only|except|if|first|second|third|last|file|folder)\b/i;
const fileName = /^[\w./-]+\.[a-z]{1,5}$|^[\w.-]*\/[\w./-]*$/i;
