import { setTimeout as sleep } from "node:timers/promises";
import { type Miss, red } from "./outcome";
import { longestLoadMs, stillLoading } from "./wait";
import type { PageWatch } from "./watch";

export const hangMs = 20_000;

/**
 * Ends `work` if the page stops answering, as it does in an endless loop. Only closing the page stops such a loop.
 * Where visitors take turns, `watched` gives the one whose turn it is, or null while the work waits for no page.
 */
export async function unlessHung<Answer>(
  watched: PageWatch | (() => PageWatch | null),
  mostMs: number,
  work: () => Promise<Answer>,
): Promise<Answer | Miss> {
  const current = typeof watched === "function" ? watched : () => watched;
  Object.assign(current() ?? {}, { heardAt: Date.now() });
  let timer: NodeJS.Timeout | undefined;
  const hung = new Promise<Miss>((resolve) => {
    // Counted in turns, so that time in which this program itself was held up is not blamed on the page.
    let [heardAt, turns] = [0, 0];
    timer = setInterval(() => {
      const watch = current();
      if (!watch) {
        heardAt = 0;
        return;
      }
      // The browser holds our questions back while it waits for a new page.
      const isLoading = [...watch.requests].some(
        ([request, { isAnswered }]) => request.isNavigationRequest() && !isAnswered,
      );
      if (heardAt !== watch.heardAt || isLoading) [heardAt, turns] = [watch.heardAt, 0];
      if (isLoading && Date.now() - heardAt > longestLoadMs) resolve(stillLoading);
      if (++turns * 250 > mostMs) resolve(red("The page froze. It stopped answering, and did not come back."));
    }, 250);
  });
  const first = await Promise.race([work().then((answer) => ({ answer })), hung]).finally(() => clearInterval(timer));
  if ("answer" in first) return first.answer;
  const tabs = current()?.page.context().pages() ?? [];
  const closed = Promise.all(tabs.map((tab) => tab.close()));
  if (await Promise.race([closed, sleep(hangMs, null, { ref: false })])) return first;
  throw new Error("the browser itself does not answer");
}
