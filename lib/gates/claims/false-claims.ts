import { isTestFile } from "../../domain/file-kinds";
import type { Finding } from "../../domain/gates/verdict";
import { count, quoted } from "../../wording/count";

export type ClaimFacts = { summary: string; changed: string[]; checksFail: boolean };

const didWork =
  /\b(added|created|wrote|written|rewrote|updated|changed|edited|modified|fixed|removed|deleted|implemented)\b/i;
const denies = /\b(not|no|never|without|cannot|nothing|unchanged|already|still fails?)\b|n['’]t\b/i;
const fileName =
  /(?<![\w/:.-])(?:[\w.-]+\/)*[\w-][\w.-]*\.(?:[cm]?[jt]sx?|py|html|css|json|ya?ml|toml|md|sql|vue|svelte)\b/g;
const productName = /^(node|next|nuxt|vue|react|express|chart|three|d3)\.js$/i;
const wroteTests = /\b(added|created|wrote|written)\b( [\w-]+){0,3} tests?\b/i;
const allWorks =
  /\b(tests|checks) (all |now |still |are )*(pass|green)|\b(everything|all|it)( now| is)? (works|working|passes)\b/i;
const nothingElse = /\bonly (changed|edited|touched|modified|updated)\b|\bno other (files|changes)\b|\bnothing else\b/i;

/** Statements in English that the real change contradicts. What cannot be told either way is left alone. */
export function falseClaims({ summary, changed, checksFail }: ClaimFacts): Finding[] {
  const sentences = summary.split(/(?<=[.!?;])\s+|\n+|,? but /).filter((sentence) => !denies.test(sentence));
  const doings = sentences.filter((sentence) => didWork.test(sentence));
  const isFor = (path: string, name: string): boolean => `/${path}`.endsWith(`/${name.replace(/^\.\//, "")}`);
  const namesIn = (text: string): string[] => (text.match(fileName) ?? []).filter((name) => !productName.test(name));
  // A sentence may name a second file in passing, so one that it really changed is enough.
  const untouched = doings
    .map(namesIn)
    .flatMap((names) => (names.some((name) => changed.some((path) => isFor(path, name))) ? [] : names.slice(0, 1)));
  const named = namesIn(summary);
  const unnamed = changed.filter((path) => !named.some((name) => isFor(path, name)));

  const claims: [isFalse: boolean, rule: string, headline: string][] = [
    [
      changed.length === 0 && doings.length > 0,
      "no-work",
      "The builder says that it changed your app, but it did not.",
    ],
    ...untouched.map((name): [boolean, string, string] => [
      changed.length > 0,
      "file-untouched",
      `The builder says that it changed ${quoted(name)}, but it did not.`,
    ]),
    [
      sentences.some((sentence) => wroteTests.test(sentence)) && !changed.some(isTestFile),
      "no-tests",
      "The builder says that it wrote tests, but it wrote none.",
    ],
    [
      checksFail && sentences.some((sentence) => allWorks.test(sentence)),
      "not-passing",
      "The builder says that it all works, but a check fails.",
    ],
    [
      nothingElse.test(summary) && named.length > 0 && unnamed.length > 0,
      "more-changed",
      `The builder says that it changed nothing else, but it changed ${count(unnamed.length, "more file")}.`,
    ],
  ];
  return claims
    .filter(([isFalse]) => isFalse)
    .map(([, rule, headline]) => ({
      file: null,
      line: null,
      rule,
      headline,
      detail: `Changed: ${changed.join(", ") || "nothing"}`,
    }));
}
