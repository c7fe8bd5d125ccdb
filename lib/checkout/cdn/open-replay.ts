import { isOffline } from "../../sandbox/is-offline";
import { cdnAddress, normalised } from "./cdn-address";
import { fetchPublicFile, type PublicFile } from "./fetch-public-file";
import { type Label, openKeptFiles } from "./kept-files";
import { namedByImports, namedByStyles } from "./named-files";

export type Replay = {
  knows(url: string): boolean;
  /** Null when the address is not known, or cannot be had. */
  answer(url: string): Promise<{ type: string; body: Buffer } | null>;
  hosts(): string[];
};
type Kept = { label: Label; body: Buffer };

const maxKnown = 20_000;

/**
 * Answers for these addresses, and for those that their stylesheets and modules name, each fetched once and kept in
 * `folder`. Nothing of a page's own request is sent on, so it can carry no data out.
 */
export function openReplay(addresses: string[], folder: string): Replay {
  const kept = openKeptFiles(folder);
  /** What a page asks for, and where that is fetched. They differ below a redirect, which the page never sees. */
  const sources = new Map<string, string>();
  const underWay = new Map<string, Promise<Kept | null>>();

  const learn = (asked: string | null, source: string | null): void => {
    if (!asked || !source || sources.has(asked) || sources.size >= maxKnown) return;
    sources.set(asked, source);
    const label = kept.label(source);
    if (label) learnFrom(asked, label);
  };
  const learnFrom = (asked: string, { names, foundAt }: Label): void => {
    for (const name of names) learn(normalised(name, asked), cdnAddress(name, foundAt));
  };
  for (const address of addresses) learn(normalised(address), normalised(address));

  const obtain = async (source: string): Promise<Kept | null> => {
    const label = kept.label(source);
    const body = label && (await kept.body(source));
    if (label && body) return { label, body };
    const { origin } = new URL(source);
    if (isOffline() || (await kept.failedLately(source)) || (await kept.failedLately(origin))) return null;

    const file = await fetchPublicFile(source);
    // With a full disk the page is still answered; only the next process asks again.
    if (typeof file === "string") {
      await kept.noteFailure(file === "unreachable" ? origin : source).catch(() => {});
      return null;
    }
    const fresh = { label: { type: file.type, foundAt: file.foundAt, names: namesIn(file) }, body: file.body };
    await kept.keep(source, fresh.label, fresh.body).catch(() => {});
    return fresh;
  };

  return {
    knows: (url) => sources.has(normalised(url) ?? ""),
    hosts: () => [...new Set([...sources.keys()].map((address) => new URL(address).hostname))].sort(),
    async answer(url) {
      const asked = normalised(url) ?? "";
      const source = sources.get(asked);
      if (!source) return null;
      if (!underWay.has(source)) {
        underWay.set(
          source,
          obtain(source).finally(() => underWay.delete(source)),
        );
      }
      const file = await underWay.get(source);
      if (!file) return null;
      learnFrom(asked, file.label);
      return { type: file.label.type, body: file.body };
    },
  };
}

function namesIn({ type, body }: PublicFile): string[] {
  const find = /^text\/css/i.test(type) ? namedByStyles : /(java|ecma)script/i.test(type) ? namedByImports : null;
  return find ? [...new Set(find(body.toString()))].filter((name) => !name.startsWith("data:")) : [];
}
