import type { Change } from "../../../analysis/code/change";
import { isTooling } from "../../../analysis/imports/own-source";
import type { TourOrder } from "../../../browser/compare/take-tour";
import { isSafeToOpen } from "../../../browser/pages/addresses";
import { isLockfile, isTestFile } from "../../../domain/file-kinds";
import { pagesTouched } from "../../visual/touched/pages-touched";

const longestHint = 200_000;
/** Nothing in these is drawn, but what a page shows may come from them. */
const data = /\.(json|csv|sql|prisma|ya?ml|pdf)$/i;
const routers = /(^|\/)(app|main|index|routes?|router)\.[jt]sx?$/i;
const plainText = /<(p|h[2-6]|li|span|small|strong|em)(?: class(?:Name)?="[^"]*")?>[^<>{}]*<\/\1>/g;

/** Null when nothing that a page could show was changed. */
export async function planTour(change: Change, criteriaPages: string[]): Promise<Omit<TourOrder, "mayWrite"> | null> {
  const touched = await pagesTouched(change, criteriaPages);
  const changed = [
    ...change.files.map(({ path }) => path),
    ...change.leftOut.map(({ file }) => file),
    ...removedFiles(change),
  ];
  const mayShow = (file: string): boolean =>
    (data.test(file) || /\.(png|jpe?g|gif|webp|avif)$/i.test(file)) &&
    !isTestFile(file) &&
    !isLockfile(file) &&
    !isTooling(file) &&
    !/^docs?\//.test(file);
  if (touched.length === 0 && !changed.some(mayShow)) return null;
  return {
    pages: [...new Set([...touched, ...criteriaPages, "/"])].filter(isSafeToOpen),
    guesses: await routesInCode(change),
    hint: change.files
      .map(({ before }) => before?.text ?? "")
      .join("\n")
      .slice(0, longestHint),
    usesControls: !onlyAddsWords(change),
  };
}

/** A file that is not text is in no other list once it is gone. */
function removedFiles({ before, after }: Change): string[] {
  return [...(before?.files.keys() ?? [])].filter((file) => !after.files.has(file));
}

/** The addresses that a router in the browser knows. */
async function routesInCode({ before }: Change): Promise<string[]> {
  const opened = await before?.open(
    [...before.files.keys()].filter((file) => routers.test(file) && !isTestFile(file)).slice(0, 20),
  );
  const paths = opened?.files.flatMap(({ text }) =>
    [...text.matchAll(/\bpath\s*[=:]\s*["'](\/[\w/-]+)["']/g)].map(([, path = ""]) => path),
  );
  return [...new Set(paths)].filter(isSafeToOpen);
}

/** Plain text in plain tags, with all else as it was, changes nothing that a control does. */
function onlyAddsWords(change: Change): boolean {
  const rest = (text: string): string => text.replace(plainText, "").replace(/\s+/g, "");
  const addsWords = ({ before, after }: Change["files"][number]): boolean => {
    if (!before || !after || rest(before.text) !== rest(after.text)) return false;
    return (before.text.match(plainText) ?? []).every((words) => after.text.includes(words));
  };
  return change.leftOut.length + removedFiles(change).length === 0 && change.files.every(addsWords);
}
