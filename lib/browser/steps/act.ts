import { quoted } from "../../wording/count";
import { askPage } from "./ask-page";
import type { Located } from "./find/locate";
import { done, red, type StepOutcome, unchecked } from "./outcome";
import { leavesApp } from "./page-trouble";
import { markOf } from "./survey";
import { longestLoadMs, stillLoading, stir, whenCalm } from "./wait";
import type { PageWatch } from "./watch";

export async function open(watch: PageWatch, path: string): Promise<StepOutcome> {
  const address = new URL(path, watch.origin);
  if (address.origin !== new URL(watch.origin).origin) return leavesApp(address.href);
  return travel(watch, (options) => watch.page.goto(address.href, options), quoted(path));
}

type Going = { waitUntil: "commit"; timeout: number };

/** Goes to a page by the browser's own controls. */
export async function travel(
  watch: PageWatch,
  go: (options: Going) => Promise<unknown>,
  subject = "That address",
): Promise<StepOutcome> {
  stir(watch);
  try {
    await go({ waitUntil: "commit", timeout: longestLoadMs });
  } catch (error) {
    if (error instanceof Error && error.name === "TimeoutError") return stillLoading;
    if (/Download is starting/.test(String(error))) return red(`${subject} does not open as a page.`);
    // The browser's error page follows, and tells what went wrong.
    if (!/net::ERR_(?!ABORTED)|interrupted by another navigation/.test(String(error))) throw error;
  }
  return done();
}

export async function clickOn(watch: PageWatch, { x, y }: Located): Promise<StepOutcome> {
  stir(watch);
  watch.handedOver.wasAsked = true;
  const { page } = watch;
  await page.mouse.click(x, y).catch((error) => {
    // The click may close its own tab.
    if (!page.isClosed()) throw error;
  });
  return done();
}

export async function typeInto(watch: PageWatch, { part, name }: Located, text: string): Promise<StepOutcome> {
  const { page } = watch;
  const mark = markOf(part.id);
  stir(watch);
  const start = await askPage(page, "startTyping", part.id, text);
  if (start === "locked") return red(`${quoted(name)} is there, but it cannot be typed in.`, { mark });
  if (start === "refused")
    return unchecked(
      `${quoted(name)} does not take ${quoted(text)}. Write a date like 2030-01-31, and a time like 14:30.`,
      { mark },
    );
  if (start === "done") return done();
  if (text === "") await page.keyboard.press("Delete");
  for (const character of text) {
    await page.keyboard.type(character);
    watch.heardAt = Date.now();
  }
  return done();
}

export async function setTick(watch: PageWatch, found: Located, wanted: boolean): Promise<StepOutcome> {
  const { page } = watch;
  const { id } = found.part;
  if ((await askPage(page, "isTicked", id)) === wanted) return done();
  await clickOn(watch, found);
  return whenCalm(watch, async (calm) => {
    // The app may draw its list anew, or go to another page.
    if ((await askPage(page, "isTicked", id)) !== !wanted) return done();
    return calm === "still"
      ? red(`Clicking ${quoted(found.name)} did not change its tick.`, { mark: markOf(id) })
      : null;
  });
}

export async function pressKey(watch: PageWatch, key: string): Promise<StepOutcome> {
  stir(watch);
  watch.handedOver.wasAsked = true;
  await watch.page.keyboard.press(key);
  return done();
}
