import { Parser } from "htmlparser2";
import { limits } from "../../domain/goals/limits";
import { isSameSite } from "./fetch-page";

/** By custom a GET changes nothing, but these often do. */
const acting = /(^|[^a-z])(log-?out|sign-?out|delete|remove|unsubscribe|add[-_]to[-_](cart|basket))($|[^a-z])/i;

/** The paths of the pages, scripts and style sheets on the same site that a page links to. */
export function findLinks(html: string, page: URL): string[] {
  const links = new Set<string>();
  let base = page;
  const onopentag = (tag: string, { href, src, rel = "", download }: Record<string, string | undefined>): void => {
    if (tag === "base" && href) base = URL.parse(href, page.href) ?? base;
    const isPage = tag === "a" && download === undefined && !/nofollow/i.test(rel);
    const written = tag === "script" ? src : isPage || (tag === "link" && /stylesheet/i.test(rel)) ? href : undefined;
    const url = written ? URL.parse(written, base.href) : null;
    if (!url || !isSameSite(url, page)) return;
    const path = url.pathname + url.search;
    if (mayFollow(path)) links.add(path);
  };
  new Parser({ onopentag }).end(html);
  return [...links];
}

export function mayFollow(path: string): boolean {
  // Cloudflare rewrites email links to an address that answers 404 to all but its own script.
  return path.length <= limits.addressCharacters && !acting.test(path) && !path.startsWith("/cdn-cgi/");
}
