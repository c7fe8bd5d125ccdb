import { isTestFile } from "../../domain/file-kinds";
import { type BlastArea, blastAreaSchema } from "../../domain/goals/autonomy";
import { withoutQuotes } from "./quotes";
import { codeSigns, pathSigns } from "./signs/code";
import { englishSigns, lookAlikes } from "./signs/english";
import { otherLanguageSigns } from "./signs/other-languages";

/** The areas that a goal, its criteria or a task's title speak of. */
export function areasInText(text: string): BlastArea[] {
  const sentences = text.normalize("NFKC").split("\n").map(whatIsAsked);
  return areasWhere((area) =>
    sentences.some((sentence) => englishSigns[area].test(sentence) || otherLanguageSigns[area].test(sentence)),
  );
}

/** The areas that files belong to, by their names. */
export function areasInPaths(paths: string[]): BlastArea[] {
  const names = paths
    .map((path) => path.replaceAll("\\", "/"))
    .filter(canAct)
    .map((path) => path.replace(/([a-z\d])([A-Z])/g, "$1-$2").replaceAll("_", "-"));
  return areasWhere((area) => names.some((name) => pathSigns[area].test(name)));
}

/** The areas that a real change touches: by its files' names, and by what its new lines do. */
export function areasInChange(files: { path: string; addedLines: string[] }[]): BlastArea[] {
  const named = areasInPaths(files.map(({ path }) => path));
  const code = files
    .filter(({ path }) => canAct(path) && !lockFile.test(path))
    .map(({ addedLines }) => addedLines.filter((line) => !comment.test(line)).join("\n"));
  return areasWhere((area) => named.includes(area) || code.some((text) => codeSigns[area].test(text)));
}

const inert = /(?<!requirements[^/]*)\.txt$|\.(md|rst|css|scss|less|svg|png|jpe?g|gif|webp|avif|ico|woff2?|ttf|pdf)$/i;
const lockFile = /(^|\/)(package-lock\.json|pnpm-lock\.yaml|[\w-]+\.lock)$/;
const comment = /^\s*(\/\/|#\s|--\s|\*\s|\/\*(?!.*\*\/\s*\S)|<!--(?!.*-->\s*\S))/;

const buildsSomething = /\b(add|create|build|implement|enable|offer|support|let|allow|need|want|work)s?\b/i;
const aboutWording = /\b(text|label|heading|title|wording|words?|says?|reads?|caption|typo|spelling)\b/i;

/** Quoted words are a label on a page, unless the sentence asks for the thing that they name to be built. */
function whatIsAsked(sentence: string): string {
  const unquoted = withoutQuotes(sentence);
  const asked = buildsSomething.test(unquoted) && !aboutWording.test(unquoted) ? sentence : unquoted;
  return asked.replace(/\s+/g, " ").replaceAll("’", "'").replace(lookAlikes, " _ ");
}

function canAct(path: string): boolean {
  return !isTestFile(path) && !inert.test(path);
}

function areasWhere(isTouched: (area: BlastArea) => boolean): BlastArea[] {
  return blastAreaSchema.options.filter(isTouched);
}
