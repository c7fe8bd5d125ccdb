import { isForTests, isSourceCode } from "../../analysis/secrets/place-of";
import { isLockfile, isPackageList } from "../../domain/file-kinds";
import { goesIfNamed, type HeldBack, inOrderOfRisk, isAllowed } from "../../domain/live/held-back";
import type { Version } from "../../git/version";
import { findNamed } from "./find-named";
import { type Audience, privacyJudge } from "./find-private";
import { readFiles } from "./read-files";

/** `needed` is private, and the site would break without it. */
export type ChosenFiles = { files: string[]; heldBack: HeldBack[]; needed: HeldBack[] };

const hidden = /(^|\/)\.(?!well-known\/|htaccess$|nojekyll$)/;
const notForBrowsers =
  /^(tests?|checks|e2e)\/|\.(py|rb|go|java|tsx?|jsx|vue|svelte|s[ac]ss|less|sh|bat|ps1|sql|toml|ya?ml|ini|cfg|conf|md|prisma|psd|ai|fig|sketch)$|(^|\/)([jt]sconfig[\w.]*\.json|Dockerfile|Makefile)$|\.(config|test|spec)\.[cm]?js$/i;

/** The one decision on which of these files may go online. */
export async function chooseFiles(version: Version, audience: Audience, allowed: HeldBack[]): Promise<ChosenFiles> {
  const judge = await privacyJudge(audience);
  const isWorkingFile = (file: string): boolean =>
    audience !== "host" &&
    (hidden.test(file) ||
      (audience === "visitors" && (notForBrowsers.test(file) || isPackageList(file) || isLockfile(file))));

  const held = new Map<string, HeldBack>();
  for (const [path, { isLink }] of version.files) if (isLink) held.set(path, { path, why: "link", marks: [] });
  for await (const file of readFiles(version)) {
    const found = judge(file);
    if (found) held.set(file.path, found);
  }
  const isLetOut = (file: string): boolean => held.has(file) && isAllowed(held.get(file) as HeldBack, allowed);
  const all = [...version.files.keys()];
  const going = new Set(all.filter((file) => isLetOut(file) || !(held.has(file) || isWorkingFile(file))));

  const { read, named } = findNamed(
    all.filter((file) => !going.has(file)),
    [...going],
  );
  const pages = [...going].filter((file) => !isForTests(file) && !(audience === "host" && /\.md$/i.test(file)));
  for await (const { text } of readFiles(version, pages)) read(text ?? "");
  for (const file of named) {
    const why = held.get(file)?.why;
    if (!hidden.test(file) && (!why || goesIfNamed(why))) going.add(file);
  }

  const left = [...held].filter(([file]) => !going.has(file));
  const isNeeded = ([file, { why }]: [string, HeldBack]): boolean =>
    (why === "key" || why === "settings" || why === "people") &&
    isSourceCode(file) &&
    !isForTests(file) &&
    (named.has(file) || (why === "key" && (audience !== "visitors" || /(^|\/)index\.html?$/i.test(file))));
  return {
    files: [...going],
    heldBack: inOrderOfRisk(left.map(([, each]) => each)),
    needed: left.filter(isNeeded).map(([, each]) => each),
  };
}
