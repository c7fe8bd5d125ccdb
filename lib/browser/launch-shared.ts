import type { Browser } from "playwright-core";
import { ok, type Result } from "../domain/problem";
import { type LaunchedBrowser, launchBrowser } from "./launch-browser";

export type BrowserLoan = { browser: Browser; giveBack: () => void };

type Shared = { launching: Promise<Result<LaunchedBrowser>>; borrowers: number; idle?: NodeJS.Timeout };

const idleMs = 15_000;
let shared: Shared | undefined;

/** One browser serves a whole process, since it takes longer to start than most checks do. Idle, it never holds us up. */
export async function borrowBrowser(): Promise<Result<BrowserLoan>> {
  shared ??= { launching: launchBrowser(), borrowers: 0 };
  const own = shared;
  const forget = (): void => {
    if (shared === own) shared = undefined;
  };
  own.borrowers++;
  clearTimeout(own.idle);
  const launched = await own.launching;
  if (!launched.ok) {
    forget();
    return launched;
  }
  const { browser, keepUsAlive } = launched.value;
  if (!browser.isConnected()) {
    forget();
    return borrowBrowser();
  }
  keepUsAlive(true);
  const giveBack = (): void => {
    if (--own.borrowers > 0) return;
    keepUsAlive(false);
    own.idle = setTimeout(() => {
      forget();
      browser.close().catch(() => {});
    }, idleMs).unref();
  };
  return ok({ browser, giveBack });
}
