import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "playwright-core";
import type { Screen } from "../../domain/picture";
import { insistedAnswer } from "../insisted-answer";
import { stillDrawing } from "../still-drawing";
import type { Visit } from "../visit";
import { comeToRest } from "./in-page/come-to-rest";
import { openWorld, type World } from "./isolated-world";
import { type Traffic, watchTraffic } from "./watch-traffic";

/** One page of the browser, used for one address after another. */
export type Tab = {
  page: Page;
  screen: Screen;
  traffic: Traffic;
  /** Opens the path, waits until it is at rest, and hands it to `look`. It throws when the page never gets that far. */
  show: <Value>(path: string, look: (world: World) => Promise<Value>) => Promise<Value>;
  /** The same, for the page that it is on. */
  look: <Value>(look: (world: World) => Promise<Value>) => Promise<Value>;
  /** The same, with no wait. */
  now: Tab["look"];
};

type Rest = (world: World) => Promise<void>;

/** A dev server compiles a page when it is first asked for it. */
const longestLoad = 60_000;
const longestLook = 30_000;
const longestWaitToBeDrawn = 20_000;
const longestWaitForRequests = 3000;
const movedOn = /context|navigated|No frame/i;

/** `rest` waits, in the page, until it has stopped changing. */
export async function openTab(
  visit: Visit,
  screen: Screen,
  rest: Rest = (world) => world.run(comeToRest),
): Promise<Tab> {
  const page = await visit.newPage(screen);
  const session = await page.context().newCDPSession(page);
  const traffic = watchTraffic(page);
  let dialogs: string[] = [];
  page.on("dialog", (dialog) => {
    const answer = dialog.type() === "beforeunload" ? "" : insistedAnswer(dialog, dialogs);
    dialogs.push(dialog.message());
    (answer === null ? dialog.dismiss() : dialog.accept(answer)).catch(() => {
      // It is gone already if the tab has closed.
    });
  });

  const lookAtRest = async <Value>(look: (world: World) => Promise<Value>, tries: number): Promise<Value> => {
    try {
      const world = await openWorld(session);
      await waitForRest(world, traffic, rest);
      return await look(world);
    } catch (error) {
      // The page sent its visitor on, or its dev server loaded it again.
      if (tries === 1 || page.isClosed() || !movedOn.test(String(error))) throw error;
      await page.waitForLoadState("domcontentloaded");
      return lookAtRest(look, tries - 1);
    }
  };

  const lookNow: Tab["look"] = (look) => inTime(lookAtRest(look, 4));
  const show: Tab["show"] = async (path, look) => {
    dialogs = [];
    // An address that differs only after its `#` would not be loaded afresh.
    if (path.includes("#")) await page.goto("about:blank");
    const errorPage = new Promise((loaded) => page.once("load", loaded));
    await page
      .goto(visit.origin + path, { waitUntil: "domcontentloaded", timeout: longestLoad })
      .catch(async (error) => {
        // The browser's own error page is on its way, and would cut the next address short.
        if (/net::ERR_(?!ABORTED)/.test(String(error)))
          await Promise.race([errorPage, sleep(3000, null, { ref: false })]);
        throw error;
      });
    return lookNow(look);
  };
  return { page, screen, traffic, show, look: lookNow, now: (look) => inTime(openWorld(session).then(look)) };
}

/** A page that is measured half drawn hides its flaws, and those that it always had then look new. */
async function waitForRest(world: World, traffic: Traffic, rest: Rest): Promise<void> {
  const began = Date.now();
  let lastUndrawn = began;
  const isBusy = async (): Promise<boolean> => {
    const isUndrawn =
      [...traffic.waiting].some((request) => /^(script|stylesheet)$/.test(request.resourceType())) ||
      (await world.run((_, selector) => document.querySelector(selector) !== null, stillDrawing));
    if (isUndrawn && Date.now() - began < longestWaitToBeDrawn) lastUndrawn = Date.now();
    return (isUndrawn || traffic.waiting.size > 0) && Date.now() - lastUndrawn < longestWaitForRequests;
  };
  do {
    while (await isBusy()) await sleep(20);
    await rest(world);
  } while (await isBusy());
}

async function inTime<Value>(work: Promise<Value>): Promise<Value> {
  const done = new AbortController();
  const late = sleep(longestLook, null, { signal: done.signal }).then(() => {
    throw new Error(`The page was still busy after ${longestLook / 1000} seconds.`);
  });
  return Promise.race([work, late]).finally(() => done.abort());
}
