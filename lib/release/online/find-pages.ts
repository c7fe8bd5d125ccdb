import { stat } from "node:fs/promises";
import path from "node:path";
import { folderOf } from "../../analysis/imports/folders";
import { isBelow } from "../../checkout/stacks/project-files";
import { fail, ok, type Result } from "../../domain/problem";
import { frontPart, type Part } from "../../domain/projects/app-spec";
import { resolveInside } from "../../git/copies/inside";
import { quoted } from "../../wording/count";
import { diskVersion } from "./read-files";

/** `folder` is relative to the checkout. */
export type PagesFolder = { folder: string; isBuilt: boolean };
/** Each folder that has a front page, and when that was written. */
export type FrontPages = Map<string, bigint>;

const aboutTheCode = /(^|\/)(coverage|[\w-]*reports?|storybook[\w-]*|\.(?!output\/)[^/]+)(\/|$)/;

export async function listFrontPages(checkout: string): Promise<FrontPages> {
  const found: FrontPages = new Map();
  for (const [file, { isLink }] of (await diskVersion(checkout)).files)
    if (!isLink && /(^|\/)index\.html?$/i.test(file) && !aboutTheCode.test(folderOf(file)))
      found.set(folderOf(file), (await stat(path.join(checkout, file), { bigint: true })).ctimeNs);
  return found;
}

/** Where the pages are that need no build, as in a plain website. */
export function plainPages(parts: Part[]): PagesFolder | null {
  const { folder = "", start } = frontPart({ parts }) ?? {};
  return start?.kind === "files"
    ? { folder: path.posix.join(folder, start.root).replace(/^\.$/, ""), isBuilt: false }
    : null;
}

/** After the build: where it really wrote a front page, which goes before a folder that the owner named and it did not write. */
export async function findPages(
  checkout: string,
  parts: Part[],
  before: FrontPages,
  named = "",
): Promise<Result<PagesFolder>> {
  const depth = (folder: string): number => folder.split("/").filter(Boolean).length;
  const isOfFrontPart = (folder: string): number => Number(isBelow(frontPart({ parts })?.folder ?? "", folder));
  const now = await listFrontPages(checkout);
  const built = [...now]
    .flatMap(([folder, writtenAt]) => (before.get(folder) === writtenAt ? [] : [folder]))
    .sort((one, other) => isOfFrontPart(other) - isOfFrontPart(one) || depth(one) - depth(other));
  const chosen = await resolveInside(checkout, named.replace(/\/+$/, "") || ".");
  const [output] = chosen && built.includes(chosen) ? [chosen] : built;
  if (output !== undefined) return ok({ folder: output, isBuilt: !parts.some(({ folder }) => folder === output) });

  const plain = plainPages(parts);
  if (chosen && (now.has(chosen) || chosen === plain?.folder)) return ok({ folder: chosen, isBuilt: false });
  if (chosen !== "")
    return fail(
      `There is no front page in ${quoted(named)}.`,
      "Empty the box for the folder of your pages in the settings, and we will find it.",
    );
  if (plain) return ok(plain);
  // Such as a PHP site. Whether the server can run it shows once it is there.
  if (parts.every(({ stack, commands }) => stack === "unknown" && !commands.build))
    return ok({ folder: "", isBuilt: false });
  return fail(
    "Putting your app together gave no pages that this host could show.",
    "Choose another host, or set a goal to make your app build into plain pages.",
  );
}
