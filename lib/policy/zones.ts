import picomatch from "picomatch";
import { isTestFile } from "../domain/file-kinds";
import { fail, ok, type Result } from "../domain/problem";
import { quoted } from "../wording/count";
import { defaultZones } from "./default-zones";
import { isOutside, tidyPath } from "./paths";

export const defaultForbiddenZones: string[] = defaultZones.flatMap(({ patterns }) => patterns);

const zoneLimits = { count: 200, characters: 500 };

/**
 * The zone that holds this path. As in an ignore file, a pattern with no slash is a name at any depth, one with a slash
 * starts at the top folder, a folder holds all that is in it, and `!` makes an exception.
 */
export function findZone(typed: string, zones: string[]): string | undefined {
  const path = tidyPath(typed);
  if (isExemptTest(path)) return undefined;
  if (zones.some((zone) => zone.startsWith("!") && holds(zone.slice(1), path))) return undefined;
  return zones.find((zone) => !zone.startsWith("!") && holds(zone, path));
}

/** Fits "a change to ...". */
export function describeZone(zone: string): string {
  return defaultZones.find(({ patterns }) => patterns.includes(zone))?.title ?? quoted(zone, 80);
}

/** A list for the owner: the default zones in words, and their own as they typed them. */
export function describeZones(zones: string[] = defaultForbiddenZones): string[] {
  const shown = zones.filter((zone) => !(zone.startsWith("!") && defaultForbiddenZones.includes(zone)));
  const words = shown.map((zone) =>
    zone.startsWith("!") ? `but not ${quoted(zone.slice(1), 80)}` : describeZone(zone),
  );
  return [...new Set(words)].map((text) => text.charAt(0).toUpperCase() + text.slice(1));
}

/** Files and folders as an owner types or pastes them, one to a line or with commas between. */
export function parseZones(text: string): Result<string[]> {
  const zones = new Set<string>();
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const entries = line.trim().replace(/^([-*+]\s+|[•‣◦–—]\s*|\d+[.)]\s+)?(\[[ x]\]\s+)?/i, "");
    if (entries.startsWith("#")) continue;
    for (const entry of entries.includes("{") ? [entries] : entries.split(/[,;]/)) {
      const bare = entry.trim().replace(/^["'`“‘](.*)["'`”’]$/, "$1");
      if (bare === "") continue;
      const zone = tidyPath(bare);
      const where = `Line ${index + 1}`;
      if (zone.length > zoneLimits.characters)
        return fail(`${where} is too long.`, `Keep each one to ${zoneLimits.characters} letters.`);
      if (/^\/(users|home)\//i.test(zone) || isOutside(zone.replace(/^\//, "")))
        return fail(
          `${where}, ${quoted(bare, 80)}, does not start inside your app.`,
          "Start from your app's own folder, as in src/prices.",
        );
      zones.add(zone === "." || zone === "/" ? "*" : zone);
    }
  }
  if (zones.size > zoneLimits.count)
    return fail(`That is more than ${zoneLimits.count} places.`, "Name a whole folder in place of each file in it.");
  return ok([...zones]);
}

/** `.github/test/deploy.yml` is placed like a test, and is not. */
function isExemptTest(path: string): boolean {
  return !/(^|\/)\./.test(path) && isTestFile(path);
}

function holds(zone: string, path: string): boolean {
  const pattern = tidyPath(zone);
  const names = path.split("/");
  const candidates = pattern.includes("/") ? names.map((_, end) => names.slice(0, end + 1).join("/")) : names;
  return candidates.some(matcher(pattern.replace(/^\/(?=.)/, "")));
}

const matchers = new Map<string, (candidate: string) => boolean>();

function matcher(pattern: string): (candidate: string) => boolean {
  const known = matchers.get(pattern);
  if (known) return known;
  // Real folders have names such as `(admin)` and `[...slug]`, which mean something else in a pattern.
  const escaped = pattern.replace(/(?<![?*+@!])\(([^()]*)\)/g, "\\($1\\)");
  const glob = picomatch(escaped, { dot: true, nocase: true, nonegate: true, windows: false });
  const matches = (candidate: string): boolean => candidate.toLowerCase() === pattern.toLowerCase() || glob(candidate);
  matchers.set(pattern, matches);
  return matches;
}
