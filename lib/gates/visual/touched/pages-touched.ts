import type { Change } from "../../../analysis/code/change";
import { isOwnSource, isTooling } from "../../../analysis/imports/own-source";
import { isTestFile } from "../../../domain/file-kinds";
import { nextPagesUsing } from "./next-routes";
import { plainPagesUsing } from "./plain-pages";
import { serverPagesUsing } from "./server-routes";

/**
 * The pages that a change and its criteria touch. Empty when nothing that can be seen changed.
 * A `*` stands for a part of a path that only the app's data can fill in, as in `/posts/*`.
 */
export async function pagesTouched(change: Change, criteriaPages: string[]): Promise<string[]> {
  const changed = [...change.files.map(({ path }) => path), ...change.leftOut.map(({ file }) => file)].filter(
    canBeSeen,
  );
  if (changed.length === 0) return [];
  if (!change.before) return [...new Set([...criteriaPages, "/"])];

  const finders = [nextPagesUsing, serverPagesUsing, plainPagesUsing];
  const found = await Promise.all(finders.map((find) => find(change, changed)));
  const pages = changed.flatMap((file) => {
    const own = found.flatMap((pagesOf) => pagesOf.get(file) ?? []);
    return own.length > 0 ? own : ["/"];
  });
  return [...new Set([...criteriaPages, ...pages.sort()])];
}

const looks =
  /\.(html?|css|s[ac]ss|less|styl|ejs|hbs|handlebars|mustache|pug|njk|jinja2?|j2|liquid|twig|erb|php|mdx|astro)$/i;
const media = /\.(png|jpe?g|gif|webp|avif|svg|woff2?|[ot]tf)$/i;
const code = /\.([cm]?[jt]sx?|vue|svelte|py)$/i;
const content = /(^|\/)(src|app|pages|content|_?posts|_?data|public|static|locales?|messages)\/.*\.(json|md|ya?ml)$/i;
const stylingSetUp = /(^|\/)(tailwind|postcss|uno)\.config\.\w+$/;
const neverShown = /(^|\/)(\.[^/]+|coverage|htmlcov|_*fixtures?_*|node_modules)\/|(^|\/)(readme|agents|claude)\.md$/i;
const serverOnly = /\.d\.[cm]?ts$|(^|\/)(setup|manage)\.py$/;

function canBeSeen(file: string): boolean {
  if (isTestFile(file) || neverShown.test(file) || serverOnly.test(file)) return false;
  if (looks.test(file) || content.test(file) || stylingSetUp.test(file)) return true;
  if (media.test(file)) return !/^docs?\//.test(file);
  // A site's own scripts are often in a folder named like the one for its makers' tools.
  const mayBeLoaded = /(^|\/)(scripts?|public|static|docs)\/.*\.js$/.test(file);
  return code.test(file) && (mayBeLoaded || (isOwnSource(file) && !isTooling(file)));
}
