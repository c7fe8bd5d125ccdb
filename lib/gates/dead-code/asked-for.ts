import path from "node:path";
import type { Work } from "../work";
import type { Unused } from "./types";

/** What the owner's checks call is in use. What the owner asked for by name may be meant for a use that we cannot see. */
export function lessWhatWasAskedFor(unused: Unused[], work: Pick<Work, "ownersChecks" | "ownersWords">): Unused[] {
  const [checked, said] = [wordsOf(work.ownersChecks), wordsOf(work.ownersWords)];
  // An import may leave a file's ending out.
  const nameOf = ({ kind, name }: Unused): string => (kind === "file" ? path.parse(name).name : name);
  return unused
    .filter((each) => !checked(nameOf(each)))
    .map((each) =>
      said(each.kind === "file" ? path.basename(each.name) : each.name)
        ? { doubtDetail: "the owner names it.", ...each }
        : each,
    );
}

function wordsOf(text: string): (name: string) => boolean {
  const spaced = (words: string): string => ` ${words.replace(/[^\p{L}\p{N}_$]+/gu, " ").trim()} `;
  const all = spaced(text);
  return (name) => all.includes(spaced(name));
}
