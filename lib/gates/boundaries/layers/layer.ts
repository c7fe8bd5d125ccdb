import picomatch from "picomatch";
import type { ResolvedImport } from "../../../analysis/imports/types";

/** One rule about who may import what. Paths are relative to the folder of the file that sets it down. */
export type ImportLayer = {
  forbids: (link: ResolvedImport) => boolean;
  /** The rule as its author would know it. */
  detail: string;
  /** The project itself only warns of it. */
  onlyWarns?: boolean;
};

/** `partly` when some rules are in a form that cannot be read without running or guessing. */
export type Layers = { layers: ImportLayer[]; partly: boolean };

export function joinLayers(all: Layers[]): Layers {
  return { layers: all.flatMap(({ layers }) => layers), partly: all.some(({ partly }) => partly) };
}

export const unreadable: Layers = { layers: [], partly: true };

/** Later patterns win, and one that starts with `!` takes files out. A folder stands for all that is in it. */
export function matching(patterns: string[]): (file: string) => boolean {
  const tests = patterns.map((pattern) => {
    const negated = /^!(?!\()/.test(pattern);
    const glob = pattern.replace(negated ? /^!+/ : /^$/, "").replace(/^\.?\/|\/$/g, "") || "**";
    const isMatch = picomatch(glob, { dot: true });
    const isPlain = !glob.includes("!(") && !glob.endsWith("*");
    const isInside = isPlain ? picomatch(`${glob}/**`, { dot: true }) : () => false;
    return { negated, test: (file: string) => isMatch(file) || isInside(file) };
  });
  return (file) => tests.findLast(({ test }) => test(file))?.negated === false;
}

/** As `.gitignore` reads them, which is how ESLint and Biome match the text of an import. */
export function matchingSpecifiers(patterns: string[]): (specifier: string) => boolean {
  // Matchers of paths refuse `.` and `..` as names.
  const plain = (text: string): string => text.replace(/(?<=^|[/!])\.\.?(?=\/|$)/g, (dots) => "·".repeat(dots.length));
  const tests = patterns.map((pattern) => {
    const glob = plain(pattern.replace(/^!|\/$/g, "")) || "**";
    const anywhere = glob.includes("/") ? glob : `**/${glob}`;
    return { negated: pattern.startsWith("!"), test: picomatch([anywhere, `${anywhere}/**/*`], { dot: true }) };
  });
  return (specifier) => tests.findLast(({ test }) => test(plain(specifier)))?.negated === false;
}

/** Throws for one that is not valid, or that repeats a repeat and so could run for ever. */
export function patternOf(source: string): RegExp {
  if (source.length > 1000 || /[*+}|][^()]*\)[*+{]/.test(source)) throw new Error("The pattern is not safe to run");
  return new RegExp(source);
}
