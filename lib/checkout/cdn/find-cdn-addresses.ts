import type { ProjectFiles } from "../stacks/project-files";
import { cdnAddress } from "./cdn-address";
import { namedByTags } from "./named-by-tags";
import { namedByImports, namedByStyles } from "./named-files";

const limits = { files: 5000, fileCharacters: 2_000_000, characters: 50_000_000, addresses: 2000 };

const markup = /\.(html?|jinja2?|j2|njk|ejs|hbs|handlebars|mustache|liquid|twig|erb|php|css|s[ac]ss|less)$/i;
const code = /\.([cm]?[jt]sx?|vue|svelte|astro|mdx|py|json|sql)$/i;
/** No page loads what these name. */
const notShown =
  /(^|\/)(node_modules|\.[^/]+|__tests__|supabase\/functions)\/|\.(test|spec)\.\w+$|(^|\/)package(-lock)?\.json$/;

/** A whole string: one that is added to is only the start of an address. */
const literal = /(["'`])(https?:\/\/[^\s"'`]{1,2000})\1(?!\s{0,20}(?:\+|%|\.concat|\.format))/g;
const fileEnding = /^[^?#]+\/\/[^?#]+\/[^?#]+\.(png|jpe?g|gif|webp|avif|svg|ico|css|woff2?|ttf|otf)([?#]|$)/i;
const fileHost =
  /^https?:\/\/((images|plus|source)\.unsplash\.com|images\.pexels\.com|cdn\.pixabay\.com|(fastly\.)?picsum\.photos|placehold\.co|via\.placeholder\.com|i\.pravatar\.cc|i\.imgur\.com|fonts\.(googleapis\.com|bunny\.net))\/[^?#]/i;
/** A page about a file has the file's ending too. */
const pageAboutFile = /\/\/(github|gitlab)\.com\/.*\/blob\/(?!.*raw=true)|\/wiki\/\w+:/;
const linkOrPreview = /<(?:a|Link|meta)\s[^<>]{1,4000}>/g;

/**
 * The addresses that an app's own files name as a stylesheet, font, script, module or picture. Only these are ever
 * fetched for it, so each must be whole: an address that the app puts together could carry its data out.
 */
export async function findCdnAddresses(project: ProjectFiles): Promise<string[]> {
  const shown = project.paths.filter((file) => !notShown.test(file));
  // Pages and styles first, so that a limit costs pictures rather than the look of the whole app.
  const files = [markup, code].flatMap((kind) => shown.filter((file) => kind.test(file))).slice(0, limits.files);
  const found = new Set<string>();
  let characters = 0;
  for (const file of files) {
    const text = (await project.read(file)).slice(0, limits.fileCharacters);
    for (const address of addressesIn(text)) found.add(address);
    characters += text.length;
    if (characters > limits.characters || found.size >= limits.addresses) break;
  }
  return [...found].slice(0, limits.addresses).sort();
}

function addressesIn(text: string): string[] {
  if (!text.includes("//")) return [];
  const inStrings = [...text.replace(linkOrPreview, "").matchAll(literal)]
    .map(([, , address = ""]) => address)
    .filter((address) => (fileEnding.test(address) || fileHost.test(address)) && !pageAboutFile.test(address));
  return [...namedByTags(text), ...namedByStyles(text), ...namedByImports(text), ...inStrings]
    .map((written) => written.replace(/&(amp|#0*38|#x26);/gi, "&"))
    .flatMap((written) => (written.startsWith("//") ? [`http:${written}`, `https:${written}`] : [written]))
    .flatMap((written) => cdnAddress(written) ?? []);
}
