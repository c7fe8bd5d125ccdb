import { replaceExactly } from "../../../agents/direct-builder";
import type { StepsCheck } from "../../../domain/goals/criterion";
import { activeCriteria, type Goal } from "../../../domain/goals/goal";
import { findExactReplacement } from "../../triage/exact-replacement";

export type Renaming = { find: string; replace: string };

/** The exact replacements that the owner asked for, in the goal, in one of its sentences, or on its list. */
export function renamingsOf(goal: Pick<Goal, "text" | "criteria">): Renaming[] {
  const sentences = goal.text.split(/\n+|(?<=["”’'][.!;])\s+|(?<=["”’']),?\s+and\s+/);
  const texts = [goal.text, ...sentences, ...activeCriteria(goal).map(({ text }) => text)];
  const found = texts.flatMap((text) => findExactReplacement(text) ?? []);
  return found.filter(({ find }, at) => found.findIndex((other) => other.find === find) === at);
}

/**
 * The versions of a check that these may have made right, the most cautious first: where a name is just the old words, and
 * then wherever they stand. None when its steps do not use them.
 */
export function renamedChecks(check: StepsCheck, renamings: Renaming[]): StepsCheck[] {
  const versions = [wholeNames, anywhere].map((rename): StepsCheck => {
    const renamed = (lines: string[]): string[] => lines.map((line) => renameIn(line, renamings, rename));
    const setUps = check.setUps?.map((setUp) => ({ ...setUp, steps: renamed(setUp.steps) }));
    return { ...check, steps: renamed(check.steps), ...(setUps && { setUps }) };
  });
  const spelt = [check, ...versions].map((each) => JSON.stringify(each));
  return versions.filter((_, at) => spelt.indexOf(spelt[at + 1] ?? "") === at + 1);
}

/** What a step types is the visitor's, and the name of a set-up, visitor or account is ours. */
const notOnThePage = /^(type\s+["“].*?["”]\s+in|(start with|switch to|sign in as)\b.*|(do not see|\S+)\s)/i;

function renameIn(line: string, renamings: Renaming[], rename: (words: string, how: Renaming) => string): string {
  const start = notOnThePage.exec(line)?.[0] ?? line;
  return start + renamings.reduce(rename, line.slice(start.length));
}

/** Steps find a name in any letter case, with or without quotes. */
function wholeNames(words: string, { find, replace }: Renaming): string {
  const isOld = (name: string): boolean => name.trim().toLowerCase() === find.trim().toLowerCase();
  if (isOld(words.replace(/^the /i, ""))) return `"${replace}"`;
  return words.replace(/["“]([^"“”]+)["”]/g, (whole, name: string) => (isOld(name) ? `"${replace}"` : whole));
}

function anywhere(words: string, renaming: Renaming): string {
  return replaceExactly(wholeNames(words, renaming), renaming);
}

/** New steps for the promise `text`. "The button says Book" would be false if only its steps came to say "Reserve". */
export function asFollowed(text: string, old: StepsCheck, followed: StepsCheck): StepsCheck {
  const namesIn = (line = ""): string[] => [...line.matchAll(/["“]([^"“”]+)["”]/g)].map(([, name = ""]) => name);
  const stillUsed = new Set(followed.steps.flatMap(namesIn));
  const [gone, come] = [
    old.steps.filter((line) => !followed.steps.includes(line)),
    followed.steps.filter((line) => !old.steps.includes(line)),
  ];
  const renamings = gone.flatMap((line, at) =>
    namesIn(line).flatMap((find, place) => {
      const replace = gone.length === come.length && !stillUsed.has(find) && namesIn(come[at])[place];
      return replace ? { find, replace } : [];
    }),
  );
  const distinct = [...new Map(renamings.map((each) => [each.find, each])).values()];
  const sentence = distinct.reduce(replaceExactly, text);
  return { ...followed, isFollowed: true, ...(sentence !== text && { sentence }) };
}
