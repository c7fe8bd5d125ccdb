export type LivePage = { links: string[]; lost: string[]; isListing: boolean; isEmpty: boolean };

/** Runs in the page. A host that answers every address with the home page hides a lost picture behind a 200. */
export async function readLivePage(): Promise<LivePage> {
  const isOwn = (url: string): boolean => url.startsWith(`${location.origin}/`);
  const lost: string[] = [];
  const pictures = [...document.images].map(async (image) => {
    image.loading = "eager";
    if (!image.complete) await image.decode().catch(() => null);
    const isLost = image.complete && image.naturalWidth === 0 && image.getAttribute("src");
    // A drawing may have no size of its own.
    if (
      isLost &&
      isOwn(image.currentSrc) &&
      (await image.decode().then(
        () => false,
        () => true,
      ))
    )
      lost.push(image.currentSrc);
  });
  const films = [...document.querySelectorAll<HTMLSourceElement>("video[src], audio[src], source[src]")].map(
    async ({ src }) => {
      const answer = isOwn(src) ? await fetch(src).catch(() => null) : null;
      if (answer && (answer.status === 404 || /html/.test(answer.headers.get("content-type") ?? ""))) lost.push(src);
      await answer?.body?.cancel();
    },
  );
  await Promise.race([Promise.allSettled([...pictures, ...films]), new Promise((late) => setTimeout(late, 10_000))]);

  const links = [...document.querySelectorAll<HTMLAnchorElement>("a[href]:not([download]):not([rel~=nofollow i])")]
    .filter(({ href }) => typeof href === "string" && isOwn(href))
    .map(({ pathname, search, hash }) => pathname + search + (/^#!?\//.test(hash) ? hash : ""));
  return {
    links,
    lost,
    isListing: /^(Index of|Directory listing for|Files within|listing directory) /i.test(document.title),
    isEmpty: links.length === 0 && document.images.length === 0,
  };
}
