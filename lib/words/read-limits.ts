import { type GoalLimits, loopCaps } from "../model/loop-design";
import { fail, ok, type Result } from "../model/problem";
import { dollars, duration, largeNumber } from "./amounts";
import { quoted } from "./count";

export type TypedLimits = Partial<Record<keyof GoalLimits, string>>;

type Reader = {
  name: string;
  range: { min: number; max: number };
  read: (text: string) => number;
  write: (amount: number) => string;
  example: string;
};

const figure = String.raw`(\d[\d ,]*(?:\.\d+)?|\.\d+)`;
const longestTyped = 60;

const readers: Record<keyof GoalLimits, Reader> = {
  maxDollars: {
    name: "money",
    range: loopCaps.dollars,
    read: readDollars,
    write: dollars,
    example: "US dollars, such as $5",
  },
  maxMinutes: {
    name: "time",
    range: loopCaps.minutes,
    read: readMinutes,
    write: duration,
    example: "hours or minutes, such as 2 hours",
  },
  maxTokens: {
    name: "tokens",
    range: loopCaps.tokens,
    read: readCount,
    write: largeNumber,
    example: "a number, such as 10 million",
  },
  maxIterations: {
    name: "tries",
    range: loopCaps.iterations,
    read: readCount,
    write: String,
    example: "a whole number, such as 50",
  },
  maxRepeats: {
    name: "repeats",
    range: loopCaps.repeats,
    read: readCount,
    write: String,
    example: "a whole number, such as 3",
  },
};

/** Limits as people type them: "$5", "5,50", "2 hours", "1h30", "10 million". Those not given stay as they are. */
export function readLimits(typed: TypedLimits): Result<Partial<GoalLimits>> {
  const limits: Partial<GoalLimits> = {};
  for (const [key, { name, range, read, write, example }] of entriesOf(readers)) {
    const given = typed[key];
    if (given === undefined) continue;
    const text = given.normalize("NFKC").trim().toLowerCase().replace(/\.$/, "");
    if (text === "") return fail(`The limit on ${name} is empty. It cannot be switched off.`, `Give ${example}.`);
    const amount = text.length > longestTyped ? Number.NaN : read(text);
    if (Number.isNaN(amount))
      return fail(`We cannot read ${quoted(given, 30)} as a limit on ${name}.`, `Give ${example}.`);
    if (amount < range.min || amount > range.max)
      return fail(`That limit on ${name} is out of range.`, `Choose from ${write(range.min)} to ${write(range.max)}.`);
    limits[key] = amount;
  }
  return ok(limits);
}

/** The other way, for the boxes of a form. */
export function writeLimits(limits: GoalLimits): Required<TypedLimits> {
  const written = entriesOf(readers).map(([key, { write }]) => [key, write(limits[key])]);
  return Object.fromEntries(written);
}

function readDollars(text: string): number {
  const unit = String.raw`(?:us ?\$|\$|usd|(?:us )?dollars?)?`;
  return Math.round(toNumber(new RegExp(`^${unit} ?${figure} ?${unit}$`).exec(text)?.[1]) * 100) / 100;
}

/** A bare number could be hours or minutes, so it is not guessed at. */
function readMinutes(typed: string): number {
  const text = typed
    .replace(/^half an hour$/, "30m")
    .replace(/^(an?|one) /, "1")
    .replace(/^(\d+):(\d\d)$/, "$1h$2")
    .replace(/,? and |, /g, " ");
  const form = `^(?:${figure} ?d(?:ays?)?)? ?(?:${figure} ?h(?:(?:ou)?rs?)?)? ?(?:${figure} ?(m(?:in(?:ute)?s?)?)?)?$`;
  const [whole, days = "0", hours, minutes = "0", unit] = new RegExp(form).exec(text) ?? [];
  if (!whole || (minutes !== "0" && !unit && !hours)) return Number.NaN;
  return Math.round((toNumber(days) * 24 + toNumber(hours ?? "0")) * 60 + toNumber(minutes));
}

function readCount(text: string): number {
  const form = `^${figure} ?(k|thousand|m|million|b|billion)? ?(?:tokens|tries|try|times)?$`;
  const [, amount, scale = " "] = new RegExp(form).exec(text) ?? [];
  const exact = toNumber(amount) * ({ k: 1e3, t: 1e3, m: 1e6, b: 1e9 }[scale.charAt(0)] ?? 1);
  return Math.abs(exact - Math.round(exact)) < 1e-3 ? Math.round(exact) : Number.NaN;
}

/** A comma before three digits groups thousands. Before one or two, it is a decimal point. */
function toNumber(figures = "none"): number {
  return Number(
    figures
      .trim()
      .replace(/(?<=^[1-9][\d ,]*)[ ,](?=\d{3}(\D|$))/g, "")
      .replace(/,(?=\d\d?$)/, "."),
  );
}

function entriesOf<Key extends string, Value>(record: Record<Key, Value>): [Key, Value][] {
  return Object.entries(record) as [Key, Value][];
}
