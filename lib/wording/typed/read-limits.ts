import { type GoalLimits, loopCaps } from "../../domain/goals/loop-design";
import { type Failure, fail, ok, type Result } from "../../domain/problem";
import { dollars, duration, largeNumber } from "../amounts";
import { quoted } from "../count";
import { ambiguousFigureIn, isOtherCurrency, readCount, readDollars, readMinutes } from "./read-amounts";

export type TypedLimits = Partial<Record<keyof GoalLimits, string>>;

type Reader = {
  name: string;
  range: { min: number; max: number };
  read: (text: string) => number;
  write: (amount: number) => string;
  example: string;
};

const longestTyped = 60;

const readers: Record<keyof GoalLimits, Reader> = {
  maxDollars: {
    name: "money",
    range: loopCaps.dollars,
    read: (text) => Math.round(readDollars(text) * 100) / 100,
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

/** Limits as people type them: "$5", "50 cents", "two hours", "1h30", "10 million". Those not given stay as they are. */
export function readLimits(typed: TypedLimits): Result<Partial<GoalLimits>> {
  const limits: Partial<GoalLimits> = {};
  for (const [key, { name, range, read, write, example }] of entriesOf(readers)) {
    const given = typed[key];
    if (given === undefined) continue;
    const text = given.trim();
    if (text === "") return fail(`The limit on ${name} is empty. It cannot be switched off.`, `Give ${example}.`);
    const amount = text.length > longestTyped ? Number.NaN : read(text);
    if (Number.isNaN(amount)) return unreadable(text.slice(0, longestTyped), readers[key]);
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

function unreadable(text: string, { name, example }: Reader): Failure {
  const cause = `We cannot read ${quoted(text, 30)} as a limit on ${name}.`;
  if (name === "money" && isOtherCurrency(text))
    return fail(`${cause} We count in US dollars, and do not change other money.`, `Give ${example}.`);
  const figure = ambiguousFigureIn(text);
  if (figure) {
    const [small, large] = [Number(figure), figure.replace(".", "")];
    return fail(`${cause} It could mean ${small} or ${large}.`, `Type ${small} or ${large}, whichever you mean.`);
  }
  if (name === "time" && !Number.isNaN(readCount(text)))
    return fail(`${cause} It could be hours or minutes.`, `Give ${example}.`);
  return fail(cause, `Give ${example}.`);
}

function entriesOf<Key extends string, Value>(record: Record<Key, Value>): [Key, Value][] {
  return Object.entries(record) as [Key, Value][];
}
