import { distance } from "fastest-levenshtein";
import type { Ecosystem } from "../types";
import { wellKnownPython } from "./well-known-python";

export type Reputation = {
  isPopular: (name: string) => boolean;
  /** The popular name that this one could be mistaken for. */
  lookalikeOf: (name: string) => string | null;
};

/** Further down npm's list, names are too little known to be worth copying, and honest neighbours too many. */
const mostCopied = 5000;
const known = new Map<Ecosystem, Reputation>();

export async function reputationIn(ecosystem: Ecosystem): Promise<Reputation> {
  const reputation =
    known.get(ecosystem) ??
    (ecosystem === "npm" ? await npmReputation() : reputationOf(wellKnownPython, wellKnownPython));
  known.set(ecosystem, reputation);
  return reputation;
}

async function npmReputation(): Promise<Reputation> {
  const { npmHighImpact, npmTopDownloads, npmTopDependents } = await import("npm-high-impact");
  return reputationOf(npmHighImpact, [
    ...npmTopDependents.slice(0, mostCopied / 5),
    ...npmTopDownloads.slice(0, mostCopied),
  ]);
}

function reputationOf(popularNames: string[], copied: string[]): Reputation {
  const popular = new Set(popularNames);
  const targets = copied.map((name) => ({
    name,
    scope: scopeOf(name),
    letters: lettersOf(name),
    words: wordsOf(name),
  }));
  const scopes = new Set(popularNames.map(scopeOf));
  const lookalikeOf = (name: string): string | null => {
    const [scope, letters, words] = [scopeOf(name), lettersOf(name), wordsOf(name)];
    // Only its owner can publish under a scope. Anyone can get a package into @types, but it holds no code.
    if (popular.has(name) || (scope && scopes.has(scope))) return null;
    const bare = lettersOf(
      name.replace(/^(node|js|python3?|py)[-_.]|[-_.](node|python3?|py|official)$|[-_.]?js$/i, ""),
    );
    const tests: ((target: (typeof targets)[number]) => boolean)[] = [
      (target) => target.letters === letters || target.words === words,
      (target) => !scope && target.letters.length >= 3 && [bare, `${letters}js`].includes(target.letters),
      (target) =>
        !scope && target.letters.length >= 5 && [`python${letters}`, `${letters}python`].includes(target.letters),
      (target) => Boolean(scope) === Boolean(target.scope) && isTypo(letters, target.letters),
    ];
    for (const test of tests) {
      const target = targets.find(test);
      if (target) return target.name;
    }
    return null;
  };
  return { isPopular: (name) => popular.has(name), lookalikeOf };
}

/** One slip, two letters swapped, or two slips in a long name. Short names are all one slip from another. */
function isTypo(given: string, real: string): boolean {
  if (real.length < 4 || Math.abs(given.length - real.length) > 2) return false;
  const slips = distance(given, real);
  if (slips > 2) return false;
  const isShuffled = [...given].sort().join("") === [...real].sort().join("");
  return (
    isShuffled ||
    lookalikeLetters(given) === lookalikeLetters(real) ||
    (slips === 1 ? real.length >= 5 : real.length >= 14)
  );
}

function lookalikeLetters(name: string): string {
  return name.replace(/rn/g, "m").replace(/[1i]/g, "l").replace(/0/g, "o").replace(/(.)\1/g, "$1");
}

function scopeOf(name: string): string {
  return /^@[^/]+/.exec(name)?.[0] ?? "";
}

function lettersOf(name: string): string {
  return name.toLowerCase().replace(/[-_./@]/g, "");
}

function wordsOf(name: string): string {
  return name
    .toLowerCase()
    .split(/[-_./@]/)
    .filter(Boolean)
    .sort()
    .join(" ");
}
