import type { Work } from "../../work";
import { holdsWords, keywordsOf, tokensOf } from "./words";

/** What the owner asked for, as far as it can be told with no model. The kinds of wish are known by English words only. */
export type GoalWish = {
  said: string;
  words: Set<string>;
  keywords: Set<string>;
  /** What the goal and the steps put in quotes. */
  phrases: string[];
  /** What is to go, in the owner's words, and what the steps must not see. */
  removals: string[];
  unwanted: string[];
  /** The names of the controls that the steps use. */
  used: string[];
  is: Record<keyof typeof signs, boolean>;
};

const anyOf = (words: string): RegExp => new RegExp(String.raw`\b(${words})\b`, "i");
const removes = anyOf(
  String.raw`remov\w+|delet\w+|drop\w{0,4}|hid(e|es|den|ing)|rid of|tak\w+(?= (\S+ ){0,6}(out|off|down|away)\b)|no longer|no more|gone|disappears?|(not|n.t) (be )?(show|see|list|appear|offer|want|need|sell|have)\w*|stop \w+ing|there (is|are) no|has no`,
);
/** What follows these is to stay, or only says where. */
const aside =
  /\b(keep\w*|leav\w+|still|stays?|remains?|under|above|below|after|before|between|beside|next to|from|so that|because|since)\b.*/i;

const signs = {
  adding: anyOf("add|adds|also|another|new|extra|under|below|above|beneath"),
  replacing: anyOf(
    String.raw`(replac|chang|renam|updat|swap|switch|correct|fix|rais|lower|increas|reduc|turn|becom)\w*|instead|rather than|now|not|should (say|read|be)|says|reads|called`,
  ),
  rewriting: anyOf(
    String.raw`(re-?writ|re-?word|translat|short|simplif|format|spell|typo|friendl|clear)\w*|tone|wording|language|currency`,
  ),
  /** Things may go that it does not name. */
  reshaping: anyOf(
    String.raw`(replac|re-?writ|short|simplif|declutter|collaps|fold|paginat|merg|combin|split|mov|filter|limit|translat|redesign|rebuild|convert|turn|switch|swap)\w*|instead|only|without|fewer|tabs?|accordion|carousel|dropdown|behind|at a time|per page|into an?|default|first \d+|(show|load|read) more|as (\w+ ){0,2}(cards?|table|grid|list|icons?|stars?|buttons?)|start over`,
  ),
  ordering: anyOf(
    String.raw`(sort|order|mov|swap|arrang|group|alphabet|shuffl|random)\w*|first|last|top|bottom|above|below|before|after|layout`,
  ),
  /** A control may rightly do nothing. */
  restricting: anyOf(
    String.raw`(stop|disabl|prevent|block|ignor|limit|lock|refus|requir)\w*|must|agree|accept|not|n.t|never|cannot|no longer|only|unless|until|default|at first|starts?|opens? (on|with)|sold out|gr[ae]yed`,
  ),
  looks: anyOf(
    String.raw`(look|styl|colou?r|theme|font|design|redesign|restyl|background|layout|brand|spac|align|cent|bold|dark|light|bright|warm|calm|modern|professional|prett|beautiful|larg|bigg|small|wid|narrow|round|contrast|feel|vibe|cos[yi]|cozy|nice|polish|elegant|tailwind|bootstrap|readab|legib|responsive|highlight)\w*|css|size|column|columns|grid|side by side|sidebar|stands? out|easier to read|red|green|blue|yellow|orange|purple|pink|black|white|gr[ae]y|navy|teal|brown|gold|cream|ivory`,
  ),
  wholeLook: anyOf(
    String.raw`(look|theme|font|design|redesign|restyl|background|layout|brand|modern|professional|palette|scheme|feel|vibe|warm|calm|nice|polish|elegant|beautiful|tailwind|bootstrap)\w*|dark|whole|all|every\w*|site|text|colou?rs`,
  ),
  pictures: anyOf("pictures?|photos?|images?|logos?|icons?|banners?"),
  signIn: anyOf("(sign|log)(ged|ed|ging|ing|s)?[- ]?(in|on)|passwords?|members?|private|admins?|accounts?"),
  overlay: anyOf("banners?|bars?|pop-?ups?|modal|dialog|sticky|fixed|floating|cookies?|overlay"),
  phone: anyOf("phones?|mobile|small screens?|responsive"),
};

/** These ask for nothing, though "change" and "not" are signs elsewhere. */
const leavesTheRest =
  /\b((do not|don.t|never) (change|touch|break|alter|remove) (anything|the rest)( else)?|(change|touch) nothing( else)?|nothing else (should |must |may |is to )?changes?|(keep|leave) (everything|all|the rest)( else)? (alone|as it is|the same|unchanged))\b/gi;

export function readWish({
  ownersWords: allWords,
  criteriaSteps,
  isJudgedByEye,
}: Pick<Work, "ownersWords" | "criteriaSteps" | "isJudgedByEye">): GoalWish {
  const ownersWords = allWords.replace(leavesTheRest, "");
  const said = [ownersWords, ...criteriaSteps].join("\n");
  const inSteps = (opening: RegExp): string[] => criteriaSteps.filter((step) => opening.test(step)).flatMap(quotedIn);
  // "Open on Sundays" in quotes is no wish about anything.
  const unquoted = ownersWords.replace(/"[^"\n]*"|“[^”\n]*”/g, " ");
  const is = Object.fromEntries(
    Object.entries(signs).map(([name, sign]) => [name, sign.test(unquoted)]),
  ) as GoalWish["is"];
  const clauses = ownersWords.split(/[.;!?](?:\s|$)|\n|\bbut\b|,? and (?=add|put|show|make|keep|leave)/i);
  return {
    said,
    words: new Set(tokensOf(said)),
    keywords: new Set(keywordsOf(said)),
    phrases: [...quotedIn(ownersWords), ...inSteps(/^\s*see\b/i)],
    removals: clauses
      .filter((clause) => removes.test(clause))
      .map((clause) => clause.replace(aside, "").replace(removes, " ")),
    unwanted: inSteps(/^\s*(do not|don.t) see\b/i),
    used: inSteps(/^\s*(click|press|tick|untick|choose|type|drag)\b/i),
    is: {
      ...is,
      looks: is.looks || isJudgedByEye || /\bcolou?red\b/.test(said),
      wholeLook: is.wholeLook || isJudgedByEye,
    },
  };
}

/** Whether the owner speaks of these very words, or quotes a part of them. */
export function isNamed(text: string, { said, phrases, unwanted }: GoalWish): boolean {
  return holdsWords(said, text) || [...phrases, ...unwanted].some((phrase) => holdsWords(text, phrase));
}

function quotedIn(text: string): string[] {
  return [...text.matchAll(/"([^"\n]+)"|“([^”\n]+)”|(?<!\w)['‘]([^'’\n]+)['’](?!\w)/g)].map(
    ([, ...found]) => found.find(Boolean) ?? "",
  );
}
