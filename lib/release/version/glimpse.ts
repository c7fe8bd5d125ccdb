import { hash } from "node:crypto";
import { limits } from "../../domain/goals/limits";
import type { ReleasePlan } from "../../domain/live/release";
import type { Clues, SiteGlimpse } from "../../domain/live/version-signs";
import { type Fetched, fetchPage } from "../site/fetch-page";
import { findLinks } from "../site/find-links";
import { phrasesIn } from "./phrases";

type Site = Pick<ReleasePlan, "url" | "health">;

const atOnce = 4;

/** The address at which the site would serve one of its files. Its own address may name a page, or lack its last slash. */
export function addressOf(site: string, file: string): URL {
  const { origin, pathname } = new URL(site);
  const folder = pathname.replace(/\/[^/]*\.\w+$|\/$/, "");
  return new URL(`${origin}${folder}/${file.split("/").map(encodeURIComponent).join("/")}`);
}

/** Reads the site's pages, their scripts and the clues' files once, and keeps only what bears on the clues. */
export async function glimpse({ url, health }: Site, clues: Clues, signal: AbortSignal): Promise<SiteGlimpse> {
  const read = new Map<string, Fetched | null>();
  const readAll = async (addresses: string[]): Promise<void> => {
    const queue = [...new Set(addresses)].filter((address) => !read.has(address));
    const takeTurns = async (): Promise<void> => {
      for (let next = queue.shift(); next; next = queue.shift())
        read.set(next, await fetchPage(new URL(next), signal, { anyType: true }));
    };
    await Promise.all(Array.from({ length: atOnce }, takeTurns));
  };
  const { origin } = new URL(url);
  const isPage = (page?: Fetched | null): page is Fetched => page?.status === 200 && /html|^$/i.test(page.type);
  const linked = new Set([url, ...(health ? [origin + health] : [])]);
  await readAll([url]);
  const isUp = read.get(url)?.status === 200;
  // A site that gives no answer is not waited for once for each file.
  if (!read.get(url)?.status)
    return { isUp, files: clues.files.map(() => ""), phrases: [], code: [], namesCommit: false };
  for (let level = [...linked]; level.length > 0; ) {
    await readAll(level);
    const found = level
      .map((address) => read.get(address))
      .filter(isPage)
      .flatMap((page) => findLinks(String(page.body), page.url));
    level = [...new Set(found.map((path) => origin + path))]
      .filter((address) => !linked.has(address))
      .slice(0, limits.livePages - linked.size);
    for (const address of level) linked.add(address);
  }
  const addresses = clues.files.map(({ path }) => addressOf(url, path).href);
  await readAll(addresses);

  const served = [...linked].flatMap((address) =>
    read.get(address)?.status === 200 ? (read.get(address) as Fetched) : [],
  );
  const texts = served.filter(({ type }) => /^$|text|script|json/i.test(type)).map(({ body }) => String(body));
  const wanted = new Set([...clues.added, ...clues.removed]);
  const digestOf = (page: Fetched): string => hash("sha256", page.body);
  const home = isUp && digestOf(read.get(url) as Fetched);
  const namesCommit = new RegExp(`(?<![\\da-f])${clues.commit.slice(0, 7)}[\\da-f]*`, "g");
  return {
    isUp,
    files: clues.files.map(({ path, digest }, index) => {
      const page = read.get(addresses[index] ?? "");
      if (page?.status !== 200) return page?.status === 404 || page?.status === 410 ? null : "";
      // Many hosts answer an address that they lack with the home page.
      return digestOf(page) === home && digestOf(page) !== digest && path !== "index.html" ? null : digestOf(page);
    }),
    phrases: [...new Set(texts.flatMap((text) => [...phrasesIn(text)].filter((phrase) => wanted.has(phrase))))],
    code: served.filter(({ type }) => /css|script/i.test(type)).map(digestOf),
    namesCommit: texts.some((text) => text.match(namesCommit)?.some((id) => clues.commit.startsWith(id))),
  };
}
