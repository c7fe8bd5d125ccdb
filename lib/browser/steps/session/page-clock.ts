import type { BrowserContext } from "playwright-core";
import shiftDate from "../../../sandbox/scripts/shift-date.cjs";

type PageClock = { offsetMs: number; turn: number };

let turns = 0;

/** For the pages that are open, and all that follow. */
export async function setPageClock(context: BrowserContext, offsetMs: number): Promise<void> {
  const script = `(${setInPage})(${shiftDate}, ${JSON.stringify({ offsetMs, turn: ++turns })})`;
  await context.addInitScript(script);
  // A frame that is moving on gets it with its next page.
  await Promise.allSettled(context.pages().flatMap((page) => page.frames().map((frame) => frame.evaluate(script))));
}

/** Runs in the page, once for each time that the clock was set, in no promised order. */
function setInPage(shift: typeof shiftDate, wanted: PageClock): void {
  const page = globalThis as unknown as Record<symbol, PageClock | undefined>;
  const known = page[Symbol.for("wheelhouse.clock")];
  if (known) return void Object.assign(known, known.turn < wanted.turn && wanted);
  page[Symbol.for("wheelhouse.clock")] = wanted;
  shift(() => wanted.offsetMs);

  // The browser ends a cookie by the real clock, which would end one from a past year at once.
  const setCookie = Object.getOwnPropertyDescriptor(Document.prototype, "cookie")?.set;
  const inRealTime = (whole: string, start: string, date: string): string =>
    Date.parse(date) ? start + new Date(Date.parse(date) - wanted.offsetMs).toUTCString() : whole;
  Object.defineProperty(Document.prototype, "cookie", {
    set(line) {
      setCookie?.call(this, String(line).replace(/(;\s*expires=)([^;]+)/i, inRealTime));
    },
  });
}
