import type { Change } from "../../../analysis/code/change";
import type { Code } from "../../../analysis/code/code";
import type { SourceFile } from "../../../analysis/code/source-file";
import { linksOf } from "../../../analysis/imports/imports";
import { isOwnSource } from "../../../analysis/imports/own-source";
import { isSafeToOpen } from "../../../browser/pages/addresses";
import { addPages, type PagesByFile } from "./pages-by-file";

/** `text` runs from where it is declared to where the next one is. */
type Route = { path: string; text: string };

const declaration =
  /(?:\b(?:app|server|\w*[rR]outer|\w*[rR]outes)|@\w+)\.(get|route|post|put|patch|delete)\(\s*(["'`])(\/[^"'`\n]*|)\2([^\n]*)|["'](GET|POST|PUT|PATCH|DELETE) (\/[^"'\n]*)["']\s*:/g;
const mostRead = 500;

export function isTemplate(file: string): boolean {
  return /(^|\/)(templates|views|partials|_?includes|_?layouts)\/.*\.html?$|\.(ejs|hbs|handlebars|mustache|pug|njk|jinja2?|j2)$/i.test(
    file,
  );
}

/** Express, Flask and their like: the routes that changed, and those that show a changed template. */
export async function serverPagesUsing(change: Change, changed: string[]): Promise<PagesByFile> {
  const found: PagesByFile = new Map();
  const { after } = change;
  const paths = [...after.files.keys()].filter((file) => /\.([cm]?[jt]s|py)$/.test(file) && isOwnSource(file));
  const { files: sources } = await after.open(paths.slice(0, mostRead));
  const { files: templates } = await after.open([...after.files.keys()].filter(isTemplate).slice(0, mostRead));

  for (const source of sources) {
    const routes = routesIn(source.text);
    if (routes.length === 0) continue;
    const prefix = await prefixOf(after, source, sources);
    const pagesOf = (some: Route[]): string[] =>
      some.map(({ path }) => addressOf(prefix, path)).filter((path) => isSafeToOpen(path));

    if (changed.includes(source.path)) {
      const old = routesIn((await change.before?.file(source.path))?.text ?? "").map(({ text }) => text);
      const altered = routes.filter(({ text }) => !old.includes(text));
      addPages(found, source.path, pagesOf(altered.length > 0 ? altered : routes));
    }
    for (const template of changed.filter(isTemplate)) {
      const shown = templatesAround(template, templates);
      addPages(found, template, pagesOf(routes.filter(({ text }) => shown.some((each) => names(text, each)))));
    }
  }
  return found;
}

function routesIn(text: string): Route[] {
  const matches = [...text.matchAll(declaration)];
  return matches.flatMap((match, index) => {
    const [, verb, , path, rest = "", method, listed] = match;
    const opens = /^(get|route)$/i.test(verb ?? method ?? "") && !/methods\s*=(?!.*GET)/i.test(rest);
    return opens
      ? [{ path: path ?? listed ?? "", text: text.slice(match.index, matches[index + 1]?.index).trim() }]
      : [];
  });
}

/** Where a blueprint or a router is mounted. */
async function prefixOf(code: Code, source: SourceFile, sources: SourceFile[]): Promise<string> {
  const own = /(?:Blueprint|APIRouter)\([^)]*prefix\s*=\s*["']([^"']*)/.exec(source.text)?.[1];
  if (own !== undefined) return own;
  for (const { path, text } of sources.filter((each) => /\.use\(\s*["'`]\/|url_prefix/.test(each.text))) {
    const lines = text.split("\n");
    const importing = (await linksOf(code, path)).filter(({ to }) => to === source.path);
    const words = importing.flatMap(({ line }) => lines[line - 1]?.match(/\w+/g) ?? []);
    const mounts = [
      ...text.matchAll(
        /\.use\(\s*["'`](?<prefix>\/[^"'`]*)["'`],(?:[^\n]*,)?\s*(?:require\(["'][^"']*\/)?(?<name>\w+)/g,
      ),
      ...text.matchAll(/register_blueprint\(\s*(?<name>\w+)[^)]*url_prefix\s*=\s*["'](?<prefix>[^"']*)/g),
    ];
    const mount = mounts.find(({ groups }) => words.includes(groups?.name ?? ""));
    if (mount) return mount.groups?.prefix ?? "";
  }
  return "";
}

function addressOf(prefix: string, path: string): string {
  const parts = `${prefix}/${path}`.split("/").filter(Boolean);
  return `/${parts.map((part) => (/[:<{*]/.test(part) ? "*" : part)).join("/")}`;
}

/** The template, and those that extend or include it. */
function templatesAround(template: string, templates: SourceFile[]): string[] {
  const around = new Set([template]);
  for (const inner of around) for (const { path, text } of templates) if (names(text, inner)) around.add(path);
  return [...around];
}

function names(text: string, template: string): boolean {
  const name = template.replace(/^(.*\/)?(templates|views)\//, "");
  const spellings = [name, name.replace(/\.\w+$/, "")];
  const named = text.matchAll(
    /(?:render\w*|TemplateResponse|include|extends|\{\{>)[\s(]{1,40}["']?(?:\.{1,2}\/)*([\w./-]+)/g,
  );
  return [...named].some(([, each = ""]) => spellings.includes(each));
}
