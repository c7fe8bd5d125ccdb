import { once } from "../../once";
import { isByEye } from "../criterion";
import { activeCriteria, type Goal } from "../goal";
import { plainStepsOf } from "../step-drafting";
import { soundsLikeTaste } from "./sounds-like-taste";

type Asked = Pick<Goal, "text" | "criteria" | "wishes" | "reported">;

const joints = /\n+|(?<=[.!?;。！？；])\s+|[;。；，、]|:\s|,\s+(?:and\s+|plus\s+)?|\s+(?:and|plus|as well as|&)\s+/i;
/** Where things stand, why the owner asks, and what must stay as it is. */
const noWish =
  /^(we('re| are| run| have| sell)|i('m| am| run| have| sell)|this is|right now|at the moment|today|currently|now it|so\b|because|since|as |which|that way|otherwise|e\.g|for example|such as|like |thanks?|hi\b|hello|if |when |once |after |before |but (keep|leave|do not|don't)|(keep|leave) .*(as (it is|they are)|alone|the same)|(do not|don't) (change|touch)|nothing else)/i;
const reasons = /\s+(so that|so (people|they|we|i|it)|because|in order to)\b.*/i;
const smallWord =
  /^(a|an|the|and|or|of|to|in|on|at|for|from|with|by|into|under|over|as|is|are|be|it|its|this|that|these|those|there|their|they|them|our|we|us|my|me|i|you|your|can|could|should|must|will|would|want|wants|need|needs|like|also|too|please|make|let|lets|add|show|shows|have|has|get|gets|give|put|use|all|each|every|any|some|new|more|just|only|then|than|very|page|site|app|website|people|visitor|visitors|user|users|customer|customers|someone|able|see|do|does|not|no|up|out|one)$/;

/**
 * The wishes in a goal that no criterion covers, in the owner's own words. A builder's reading counts where there is one.
 * Otherwise a wish is covered when the list uses its words, and a goal's only wish is what its list is for.
 */
export function uncoveredWishes(goal: Asked): string[] {
  const criteria = goal.criteria.filter(({ takenBack }) => !takenBack);
  // We wrote the words of such a goal, from a fault.
  if (goal.reported !== null || activeCriteria(goal).some(({ check }) => check?.kind === "finding")) return [];
  const listed = once(
    () => new Set(criteria.flatMap((each) => stemsOf([each.text, ...plainStepsOf(each).map(namesIn)].join(" ")))),
  );
  const isListed = (words: string): boolean => {
    const stems = stemsOf(words);
    return stems.filter((stem) => listed().has(stem)).length * 4 >= stems.length;
  };

  const read = goal.wishes.filter(({ words }) => folded(goal.text).includes(folded(words)));
  const missed = read.filter(({ words, coveredBy }) =>
    coveredBy === null
      ? !isAddedSince(words, criteria)
      : !criteria.some(({ text }) => text === coveredBy) && !isListed(words),
  );
  const isRead = (words: string): boolean =>
    read.some((wish) => folded(wish.words).includes(folded(words)) || folded(words).includes(folded(wish.words)));
  // "Warm and calm" only says more of the look that the owner will judge.
  const isTaste = (words: string): boolean =>
    criteria.some(isByEye) && stemsOf(words).length === 1 && soundsLikeTaste(`it is ${words}`);
  const clauses = wishesIn(goal.text).filter((words) => !isTaste(words));
  const unread = clauses.length > 1 ? clauses.filter((words) => !isRead(words) && !isListed(words)) : [];
  return [...missed.map(({ words }) => words), ...unread];
}

/** The builder found it uncovered, so only a criterion that has nearly all its words can cover it now. */
function isAddedSince(words: string, criteria: Asked["criteria"]): boolean {
  const stems = stemsOf(words);
  return criteria.some(({ text }) => stems.filter((stem) => stemsOf(text).includes(stem)).length > stems.length * 0.7);
}

/** A goal's clauses that ask for something. Nothing in quotes or brackets is split. */
export function wishesIn(text: string): string[] {
  const kept: string[] = [];
  const masked = text.replace(/"[^"\n]*"|“[^”\n]*”|\([^)\n]*\)/g, (whole) => `\uE000${kept.push(whole) - 1}\uE001`);
  return masked
    .split(/\n+|(?<=[.!?])\s+/)
    .map((sentence) => sentence.replace(/^\s*([-*•]|\d+[.)])\s*/, "").replace(reasons, ""))
    .filter(
      (sentence) =>
        !noWish.test(sentence) ||
        /^(if|when|once|after|before|as) |\b(want|need|would like|should|please)\b/i.test(sentence),
    )
    .flatMap((sentence) => sentence.split(joints))
    .map((clause) =>
      clause.replace(/\uE000(\d+)\uE001/g, (_, at) => kept[Number(at)] ?? "").replace(/^\s+|[\s.!?,]+$/g, ""),
    )
    .filter((clause) => !noWish.test(clause) && stemsOf(clause).length > 0);
}

const segmenter = new Intl.Segmenter(undefined, { granularity: "word" });

/** The first letters of each word that carries meaning, so that "waits" meets "waiting list". */
function stemsOf(text: string): string[] {
  const words = [...segmenter.segment(folded(text))].flatMap(({ segment, isWordLike }) => (isWordLike ? segment : []));
  const stems = words
    .filter((word) => !smallWord.test(word))
    .map((word) => word.replace(/(?<=.{3})(ments?|ing|ed|es|s|e|y)$/, "").slice(0, 5));
  return [...new Set(stems)];
}

function namesIn(step: string): string {
  return step.replace(/^(do not see|\S+)/i, "");
}

function folded(text: string): string {
  return text.toLowerCase().replace(/\s+/g, " ").trim();
}
