import { languageOf } from "../../../analysis/code/languages";
import { isTestFile } from "../../../domain/file-kinds";
import { oneOf } from "../../../domain/one-of";

export function isTemplate(path: string): boolean {
  return languageOf(path) === "page" || /\.(hbs|handlebars|mustache|pug|jade|njk|jinja2?|j2)$/i.test(path);
}

export function isRulesFile(path: string): boolean {
  return /\.rules$|(^|\/)(database|firebase)[.-]rules\.json$/i.test(path);
}

export function isSettingsFile(path: string): boolean {
  return /(^|\/)\.env($|\.)/i.test(path);
}

/** Says how a host starts the app. */
export function isStartFile(path: string): boolean {
  return /(^|\/)(Procfile|Dockerfile|render\.ya?ml|railway\.(json|toml)|fly\.toml|start\.sh)$/.test(path);
}

export function isSql(path: string): boolean {
  return /\.sql$/i.test(path);
}

export function isReadForSecurity(path: string): boolean {
  const isRead =
    languageOf(path) !== null || [isTemplate, isRulesFile, isSettingsFile, isStartFile, isSql].some((is) => is(path));
  return isRead && !/\.(d\.[cm]?ts|pyi)$/i.test(path);
}

const besideFolder = oneOf(
  /(^|\/)(_*fixtures?_*|__mocks__|cypress|_?vendor(ed)?|third[_-]party)\//i,
  /^(examples?|docs?|docs_src|bench(marks?)?)\//i,
  /\.stories\.\w+$/i,
);

/** A framework serves these by their place alone, whatever the folders are called. */
const served =
  /^((apps|packages)\/[^/]+\/)?(src\/)?(app\/(.*\/)?(route|page)\.[jt]sx?$|pages\/(?!.*(__tests__\/|\.(test|spec)\.))|public\/)/;

/** Named like a test, an example or someone else's library. It is the app all the same if the app imports it. */
export function isBesideTheApp(path: string): boolean {
  // SQL that is pasted into Supabase by hand is often kept with the docs.
  if (/^docs?\/.*\.sql$/i.test(path)) return false;
  return (isTestFile(path) || besideFolder.test(path)) && !served.test(path);
}
