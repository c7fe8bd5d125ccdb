import { existsSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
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

/** A Chrome, Edge or Chromium that really starts. When WHEELHOUSE_BROWSER is set, it is the only one tried. */
export async function findBrowser(env: Partial<NodeJS.ProcessEnv> = process.env): Promise<Browser | null> {
  for (const trial of tryBrowsers(env)) {
    const browser = await trial;
    if (browser) return browser;
  }
  return null;
}

/** Each that is there, best first. All start at once, so that launchers that hang cost one time limit between them. */
export function tryBrowsers(env: Partial<NodeJS.ProcessEnv> = process.env): Promise<Browser | null>[] {
  const places = env.WHEELHOUSE_BROWSER ? [path.resolve(env.WHEELHOUSE_BROWSER)] : usualPlaces(env);
  return [...new Set(places)].filter((place) => existsSync(place)).map(tryBrowser);
}

async function tryBrowser(place: string): Promise<Browser | null> {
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
