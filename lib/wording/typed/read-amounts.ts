import { withFigures } from "./number-words";

// Each reader gives NaN for what it cannot be sure of.

const figure = String.raw`(\d(?:[\d.,' ]*\d)?|\.\d+)`;
const scaled = `${figure} ?(k|thousand|grand|m|mil|million|b|billion)?`;
const scales: Record<string, number> = { k: 1e3, t: 1e3, g: 1e3, m: 1e6, b: 1e9 };
const dollar = String.raw`(?:us ?\$|\$|usd|(?:us |american )?dollars?|bucks?)`;

/** Words that only say that it is a limit. */
const hedges =
  /^(?:(?:up to|at most|no more than|not more than|not over|under|max(?:imum)?\.?(?: of)?|about|around|roughly|only|just|[~<≤]=?):? ?)+|(?:,? ?(?:max(?:imum)?|at (?:the )?most|tops|or less|or so|only|(?:in )?total|in all|please))+$/g;
const otherCurrency =
  /(?![$¢])\p{Sc}|[円元원]|(?<![a-z])(?:(?:a|au|c|ca|nz|hk|s|r|mx|nt)\$|(?:eur|euros?|gbp|pounds?|quid|pence|jpy|yen|cny|rmb|yuan|inr|rs|rupees?|cad|aud|nzd|sgd|hkd|chf|francs?|kr|sek|nok|dkk|pln|zł|brl|reais|mxn|pesos?|krw|won|zar|rand|r[ou]+bles?|canadian|australian)(?![a-z]))/u;

export function isOtherCurrency(typed: string): boolean {
  return otherCurrency.test(typed.normalize("NFKC").toLowerCase());
}

/** "1.000" is one in Boston and a thousand in Berlin. Gives the figure, if the text holds one of that kind. */
export function ambiguousFigureIn(typed: string): string | undefined {
  return /(?<![\d.,]|\d[' ])[1-9]\d{0,2}\.\d{3}(?![.,]?\d)/.exec(typed.normalize("NFKC"))?.[0];
}

/** "$5", "5,50", "five dollars", "50 cents", "two dollars fifty", "up to 10 bucks". */
export function readDollars(typed: string): number {
  const text = plain(typed);
  const [, cents] = new RegExp(`^${figure} ?(?:cents?|c|¢)$`).exec(text) ?? [];
  if (cents) return toNumber(cents) / 100;
  const [, whole, rest] =
    new RegExp(String.raw`^\$?(\d+) ?${dollar} (?:and )?(\d\d?)(?: ?(?:cents?|c|¢))?$`).exec(text) ?? [];
  return whole ? Number(whole) + Number(rest) / 100 : readScaled(`^${dollar}? ?${scaled} ?${dollar}?$`, text);
}

/** "2 hours", "1h30", "1:30", "an hour and a half". A bare number could be hours or minutes, so it is not guessed at. */
export function readMinutes(typed: string): number {
  const text = plain(typed)
    .replace(/^(\d+):(\d\d)(?: ?h(?:(?:ou)?rs?)?)?$/, "$1h$2")
    .replace(/,? and |, | of work$/g, " ")
    .trim();
  const units = ["w(?:eeks?)?", "d(?:ays?)?", "h(?:(?:ou)?rs?)?\\.?"].map((unit) => `(?:${figure}[ -]?${unit})? ?`);
  const form = `^${units.join("")}(?:${figure}[ -]?(m(?:in(?:ute)?s?)?\\.?)?)??(?: ?(?<!\\d)${figure} ?s(?:ec(?:ond)?s?)?)?$`;
  const [, weeks, days, hours, minutes, minutesUnit, seconds] = new RegExp(form).exec(text) ?? [];
  if (minutes ? !minutesUnit && !hours : !(weeks || days || hours || seconds)) return Number.NaN;
  const [w = 0, d = 0, h = 0, m = 0, s = 0] = [weeks, days, hours, minutes, seconds].map((part) =>
    toNumber(part ?? "0"),
  );
  const exact = ((w * 7 + d) * 24 + h) * 60 + m + s / 60;
  return exact < 1 ? exact : Math.round(exact);
}

/** "20 tries", "2.5 million", "500k". Only a whole number will do. */
export function readCount(typed: string): number {
  const text = plain(typed)
    .replace(/^twice$/, "2")
    .replace(/^once$/, "1");
  const exact = readScaled(`^${scaled} ?(?:tokens?|tries|try|attempts?|times?)?$`, text);
  return Math.abs(exact - Math.round(exact)) < 1e-3 ? Math.round(exact) : Number.NaN;
}

/** In lower case and in figures, without the words around the amount. */
function plain(typed: string): string {
  const text = typed.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").replaceAll("’", "'").trim();
  return withFigures(text.replace(/[.!]$/, "").replace(hedges, "").trim())
    .replace(/^(?:a )?couple(?: of)? /, "2 ")
    .replace(/^(?:a )?half(?: of)?[ -](?:an? )?/, "0.5 ")
    .replace(/^(?:(?:a|1) )?quarter(?: of)?[ -](?:an? )?/, "0.25 ")
    .replace(/^3[ -]quarters of an? /, "0.75 ")
    .replace(/^an? /, "1 ")
    .replace(/^(\d*?) ?(?:and )?1[⁄/]2 ?/, (_, whole) => `${whole || 0}.5 `)
    .replace(
      /^(\d+)( [a-z]+)? and a (half|quarter)/,
      (_, whole, unit = "", part) => `${whole}.${part === "half" ? 5 : 25}${unit}`,
    );
}

function readScaled(form: string, text: string): number {
  const [, amount = "", scale = ""] = new RegExp(form).exec(text) ?? [];
  return toNumber(amount) * (scales[scale.charAt(0)] ?? 1);
}

/** One mark may group thousands, and another be the decimal point. A comma before three digits groups. */
function toNumber(figures: string): number {
  if (ambiguousFigureIn(figures)) return Number.NaN;
  const grouped = /^([1-9]\d{0,2}([.,' ])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/.exec(figures);
  if (grouped) return Number(`${grouped[1]?.replace(/\D/g, "")}.${grouped[3] ?? 0}`);
  return /^(\d*\.\d+|\d+(,\d\d?)?|0,\d+)$/.test(figures) ? Number(figures.replace(",", ".")) : Number.NaN;
}
