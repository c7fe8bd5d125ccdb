import { open } from "../steps/act";
import { askPage } from "../steps/ask-page";
import { wordsOf } from "../steps/survey";
import { whenCalm } from "../steps/wait";
import { type PageWatch, watchPage } from "../steps/watch";

const mostPages = 3;

/** Whether one of these texts shows on a page that the visitor was on, when they come back to it. A query would only echo what was typed. */
export async function showsAfresh({ page, origin, addresses }: PageWatch, texts: string[]): Promise<boolean> {
  const ours = addresses.filter((address) => address.startsWith(`${origin}/`));
  const paths = [...new Set(ours.toReversed().map((address) => address.replace(/\?[^#]*/, "")))];
  await page.evaluate("try { sessionStorage.clear() } catch {}");
  await page.goto("about:blank");
  const watch = await watchPage(page, origin);
  try {
    for (const path of paths.slice(0, mostPages)) {
      if (!(await open(watch, path)).ok) continue;
      const shows = await whenCalm(watch, async (calm) => {
        const words = wordsOf((await askPage(watch.page, "survey")).pieces).toLowerCase();
        return texts.some((text) => words.includes(text.toLowerCase())) || (calm === "ready" ? null : false);
      });
      if (shows === true) return true;
    }
    return false;
  } finally {
    watch.stop();
  }
}
