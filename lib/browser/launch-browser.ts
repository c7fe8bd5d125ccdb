import type { Browser } from "playwright-core";
import { fail, ok, type Result } from "../domain/problem";
import { catchChild } from "../sandbox/process/catch-child";
import { findBrowser } from "./find-browser";

export type LaunchedBrowser = { browser: Browser; keepUsAlive: (wanted: boolean) => void };

/** With these, a page's only way out is its proxy. */
const args = [
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
  "--disable-quic",
  // Chrome reads the first, and its headless shell the second.
  "--webrtc-ip-handling-policy=disable_non_proxied_udp",
  "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
  // Chrome describes each form to Google, which would pass for a request of the page's. It cannot speak FTP.
  "--autofill-server-url=ftp://nowhere.invalid/",
  "--disable-gpu",
];
const inherited =
  /^(PATH|HOME|TMPDIR|LANG|LC_\w+|TZ|LD_LIBRARY_PATH|FONTCONFIG_\w+|XDG_(CACHE_HOME|DATA_DIRS|RUNTIME_DIR))$/;

export async function launchBrowser(): Promise<Result<LaunchedBrowser>> {
  const [found, { chromium }] = await Promise.all([findBrowser(), import("playwright-core")]);
  if (!found) {
    const next = "Install Chrome, Edge or Chromium, then try again.";
    return fail("Wheelhouse found no browser to look at your app with.", next, { remedy: "computer" });
  }
  const launch = (chromiumSandbox: boolean): Promise<Browser> =>
    chromium.launch({
      executablePath: found.path,
      args,
      chromiumSandbox,
      // Each visit brings its own proxy. Whatever belongs to no visit goes nowhere.
      proxy: { server: "http://nowhere.invalid", bypass: "<-loopback>" },
      env: Object.fromEntries(Object.entries(process.env).filter(([name]) => inherited.test(name))),
      // What a signal means is for our own process to say. The browser ends when its pipe to us closes.
      handleSIGINT: false,
      handleSIGTERM: false,
      handleSIGHUP: false,
    });
  // Chromium's own sandbox cannot run as root, nor where the system withholds user namespaces from it.
  const launchSafest = (): Promise<Browser> =>
    process.getuid?.() === 0
      ? launch(false)
      : launch(true).catch((error) =>
          /sandboxing failed|No usable sandbox/i.test(String(error)) ? launch(false) : Promise.reject(error),
        );
  try {
    const { value: browser, keepUsAlive } = await catchChild("--remote-debugging-pipe", launchSafest);
    await refuseFiles(browser);
    return ok({ browser, keepUsAlive });
  } catch (error) {
    return fail(
      "The browser that looks at your app would not start.",
      "Update Chrome, Edge or Chromium, then try again.",
      {
        remedy: "computer",
        details: String(error).slice(0, 3000),
      },
    );
  }
}

/** A page cannot open this computer's files by itself. This stops us being talked into opening one for it. */
async function refuseFiles(browser: Browser): Promise<void> {
  const session = await browser.newBrowserCDPSession();
  session.on("Fetch.requestPaused", ({ requestId }) => {
    session.send("Fetch.failRequest", { requestId, errorReason: "AccessDenied" }).catch(() => {
      // The request is gone already if its tab has closed.
    });
  });
  await session.send("Fetch.enable", { patterns: [{ urlPattern: "file:*" }] });
}
