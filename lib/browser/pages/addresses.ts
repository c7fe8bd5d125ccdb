const acts = /(^|[/?&=_-])(log-?_?(out|off)|sign-?_?out|delete|destroy|remove|unsubscribe)($|[/?&=._-])/i;
const notAPage = /^\/api(\/|$)|\.(?!html?$|php$)[a-z]\w{1,4}$/i;

/** False for an address that does something when it is opened, and for a file to download. */
export function isSafeToOpen(path: string): boolean {
  return !acts.test(path) && !notAPage.test(path.replace(/[?#].*/s, ""));
}

/** Two addresses of one page give the same. */
export function pageKey(path: string): string {
  return path.replace(/\?[^#]*/, "").replace(/\/(index\.html?)?$/, "") || "/";
}

export function isPattern(path: string): boolean {
  return path.split("/").includes("*");
}

export function fitsPattern(pattern: string, path: string): boolean {
  const [wanted, given] = [pageKey(pattern).split("/"), pageKey(path).split("/")];
  return wanted.length === given.length && wanted.every((part, at) => (part === "*" ? given[at] : part === given[at]));
}

/** The page that is most likely to link to those of a pattern: `/posts` for `/posts/*`. */
export function listPageOf(pattern: string): string {
  return pattern.replace(/\/\*.*/s, "") || "/";
}
