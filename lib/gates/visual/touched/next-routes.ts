import type { Change } from "../../../analysis/code/change";
import { folderOf } from "../../../analysis/imports/folders";
import { addPages, filesBehind, type PagesByFile } from "./pages-by-file";

const appFile = /^(?:src\/)?app((?:\/[^/]+)*)\/(page|layout|template|loading)\.(?:[jt]sx?|mdx)$/;
const pagesFile = /^(?:src\/)?pages(\/(?!api\/).+)\.(?:[jt]sx?|mdx)$/;

/** Next.js: a page, a layout around it, and whatever either imports. */
export async function nextPagesUsing({ after }: Change, changed: string[]): Promise<PagesByFile> {
  const found: PagesByFile = new Map();
  if (!/"next"\s*:/.test((await after.file("package.json"))?.text ?? "")) return found;
  const entries = [...after.files.keys()].filter((file) => appFile.test(file) || pagesFile.test(file));
  for (const entry of entries) {
    const behind = await filesBehind(after, entry);
    for (const file of changed) if (behind.has(file)) addPages(found, file, pagesOf(entry, entries));
  }
  return found;
}

function pagesOf(entry: string, entries: string[]): string[] {
  const [, folder = "", role] = appFile.exec(entry) ?? [];
  if (!role) {
    const name = pagesFile.exec(entry)?.[1] ?? "";
    return [/^\/(_|404$|500$)/.test(name) ? "/" : routeOf(name.replace(/\/index$/, ""))];
  }
  // What every page shares is seen on the home page.
  if (role === "page" || folder === "") return /\/(_|\(\.)/.test(folder) ? [] : [routeOf(folder)];
  return entries
    .filter((file) => appFile.exec(file)?.[2] === "page" && file.startsWith(`${folderOf(entry)}/`))
    .flatMap((file) => pagesOf(file, entries));
}

function routeOf(folder: string): string {
  const parts = folder.split("/").filter((part) => part && !/^(\(|@|\[\[)/.test(part));
  return `/${parts.map((part) => (part.startsWith("[") ? "*" : encodeURI(part))).join("/")}`;
}
