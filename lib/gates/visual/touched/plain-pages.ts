import type { Change } from "../../../analysis/code/change";
import type { Code } from "../../../analysis/code/code";
import { nameOf } from "../../../analysis/imports/folders";
import { addPages, type PagesByFile } from "./pages-by-file";
import { isTemplate } from "./server-routes";

const mostRead = 200;

/** A file of HTML is a page, and so shows the styles, scripts and pictures that it names. */
export async function plainPagesUsing({ after }: Change, changed: string[]): Promise<PagesByFile> {
  const found: PagesByFile = new Map();
  const pages = [...after.files.keys()].filter((file) => /\.html?$/i.test(file) && !isTemplate(file));
  const { files } = await after.open(pages.slice(0, mostRead));
  for (const file of changed) {
    const naming = files.filter(({ text }) => !/\.html?$/i.test(file) && text.includes(nameOf(file)));
    const paths = (pages.includes(file) ? [file] : naming.map(({ path }) => path)).map((page) => pathOf(after, page));
    addPages(found, file, paths.includes("/") ? ["/"] : paths);
  }
  return found;
}

function pathOf(code: Code, file: string): string {
  const top = code.files.has("index.html") ? /^public\// : /^(public|www|site|docs|dist|src|web|html)\//;
  const parts = file
    .replace(top, "")
    .replace(/(^|\/)index\.html$/, "$1")
    .split("/");
  return `/${parts.map(encodeURIComponent).join("/")}`;
}
