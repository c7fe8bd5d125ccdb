import readability from "text-readability";
import type { FoundString } from "./find-strings";
import { hole } from "./texts-of";

export const highestGrade = 8;

/** Below this, one long word decides the grade: “Project settings” would be grade 8.8. */
export const fewestWordsToGrade = 5;

const jargon = `commit(s|ted|ting)? uncommitted branch(es|ed|ing)? merg(e|es|ed|ing) rebas(e|es|ed|ing) diff(s|ed|ing)?
  repos? repositor(y|ies) work_?trees? pull_requests? force_push(es|ed|ing)? stash(es|ed|ing)? cherry_pick(s|ed|ing)?
  lint(s|ed|ers?|ing)? type_?check(s|ed|ers?|ing)? compil(e|es|ed|ers?|ing|ation) refactor(s|ed|ing)? pars(e|es|ed|ers?|ing)
  regex(es|ps?)? regular_expressions? globs? syntax stack_?traces? tracebacks? std(in|out|err) exit_(codes?|status)
  json yaml toml sql apis? clis? sdks? env environment_variables? null undefined nan booleans? schemas? payloads?
  endpoints? lock_?files? dependenc(y|ies) runtimes? symlinks? localhost sandbox(es|ed|ing)? daemons? subprocess(es)?
  iterations? assertions? configs? hash(es|ed)? checksums?`;

const jargonPattern = new RegExp(`\\b(${jargon.split(/\s+/).join("|").replaceAll("_", "[ -]")})\\b`, "gi");

/** One line for each string that breaks a rule: where it is, what is wrong, and what it says. */
export function wordingFaults(strings: FoundString[]): string[] {
  return strings.flatMap(({ file, line, text }) => {
    // A web address is copied, not read.
    const prose = text.replace(/https?:\/\/\S*[^\s.,]/g, hole);
    const words = new Set(prose.match(jargonPattern));
    const grade = gradeOf(prose);
    const faults = [
      ...[...words].map((word) => `jargon “${word}”`),
      ...(grade > highestGrade ? [`grade ${grade}`] : []),
    ];
    return faults.length > 0 ? [`${file}:${line}  ${faults.join(", ")}  ${text}`] : [];
  });
}

/** Flesch-Kincaid, or 0 for a label that is too short to have one. */
function gradeOf(text: string): number {
  const words = text.split(" ").filter((word) => /\p{L}/u.test(word.replaceAll(hole, "")));
  if (words.length < fewestWordsToGrade) return 0;
  // The library does not see the end of a sentence next to a curly quote.
  return readability.fleschKincaidGrade(text.replace(/[“”]/g, ""));
}
