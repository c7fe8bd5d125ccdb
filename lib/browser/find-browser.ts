import { existsSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { askVersion } from "../sandbox/programs/ask-version";
import { findPrograms } from "../sandbox/programs/find-programs";

export type Browser = { path: string; version: string };

const programNames = [
  // First, since it opens a page for under a third of the processor time that the whole browser takes.
  "chromium-headless-shell",
  "google-chrome",
  "google-chrome-stable",
  "chromium",
  "chromium-browser",
  "microsoft-edge",
];
const macApps = ["Google Chrome", "Microsoft Edge", "Chromium"];
const playwrightBuilds = [
  "chrome-linux64/chrome",
  "chrome-linux-arm64/chrome",
  "chrome-linux/chrome",
  inMacApp("chrome-mac-arm64", "Google Chrome for Testing"),
  inMacApp("chrome-mac-x64", "Google Chrome for Testing"),
];

/** The best one usually answers within this, and then no other is started. */
const headStartMs = 1000;

/** A Chrome, Edge or Chromium that really starts. When WHEELHOUSE_BROWSER is set, it is the only one tried. */
export async function findBrowser(env: Partial<NodeJS.ProcessEnv> = process.env): Promise<Browser | null> {
  const [best, ...others] = browserPlaces(env);
  if (!best) return null;
  const first = tryBrowser(best);
  const early = await Promise.race([first, sleep(headStartMs, null, { ref: false })]);
  if (early) return early;
  // All at once, so that launchers that hang cost one time limit between them.
  for (const trial of [first, ...others.map(tryBrowser)]) {
    const browser = await trial;
    if (browser) return browser;
  }
  return null;
}

/** Each that is there, best first. */
export function browserPlaces(env: Partial<NodeJS.ProcessEnv> = process.env): string[] {
  const places = env.WHEELHOUSE_BROWSER ? [path.resolve(env.WHEELHOUSE_BROWSER)] : usualPlaces(env);
  return [...new Set(places)].filter((place) => existsSync(place));
}

export async function tryBrowser(place: string): Promise<Browser | null> {
  const version = /^(Google Chrome|Chromium|Microsoft Edge)\D* \d+(\.\d+)+/.exec(await askVersion(place))?.[0];
  return version ? { path: place, version } : null;
}

function usualPlaces(env: Partial<NodeJS.ProcessEnv>): string[] {
  const home = env.HOME ?? homedir();
  return [
    ...programNames.flatMap((name) => findPrograms(name, env.PATH ?? "")),
    ...macApps.flatMap((app) => ["/", home].map((base) => inMacApp(path.join(base, "Applications"), app))),
    ...inPlaywrightCache(env, home),
  ];
}

function inPlaywrightCache(env: Partial<NodeJS.ProcessEnv>, home: string): string[] {
  const caches =
    process.platform === "darwin" ? path.join(home, "Library/Caches") : env.XDG_CACHE_HOME || path.join(home, ".cache");
  const cache = env.PLAYWRIGHT_BROWSERS_PATH || path.join(caches, "ms-playwright");
  if (!existsSync(cache)) return [];
  return readdirSync(cache)
    .filter((name) => /^chromium-\d+$/.test(name))
    .sort((a, b) => b.localeCompare(a, "en", { numeric: true }))
    .flatMap((name) => playwrightBuilds.map((build) => path.join(cache, name, build)));
}

function inMacApp(folder: string, app: string): string {
  return path.join(folder, `${app}.app`, "Contents/MacOS", app);
}
