import { dearestPrice, type Price } from "../../domain/builders/price";
import { fail, ok, type Result } from "../../domain/problem";
import { dollars } from "../amounts";
import { quoted } from "../count";
import { isOtherCurrency, readDollars } from "./read-amounts";

export type TypedPrice = Record<keyof Price, string>;

const example = "Give US dollars for a million tokens, such as $2.50.";

export function readPrice(typed: TypedPrice): Result<Price> {
  const input = readRate(typed.input, "read");
  const output = readRate(typed.output, "written");
  if (!input.ok) return input;
  return output.ok ? ok({ input: input.value, output: output.value }) : output;
}

function readRate(typed: string, tokens: "read" | "written"): Result<number> {
  if (typed.trim() === "") return fail(`The price of tokens ${tokens} is empty.`, example);
  if (isOtherCurrency(typed)) return fail(`We count in US dollars, and ${quoted(typed, 30)} is other money.`, example);
  // As a price list gives it: "$1.250 / 1M tokens". No price runs to thousands, so its point is a decimal point.
  const rate = typed.slice(0, 100).replace(/\s*(\/|per|for a)\s*(1\s?m|million|mtok|m)( tokens)?\s*$/i, "");
  const amount = /^\s*free\s*$/i.test(rate)
    ? 0
    : readDollars(rate.replace(/(?<![\d.,])(\d)[.,](\d{3})\b/, (_, whole, part) => `${whole}.${part}0`));
  if (Number.isNaN(amount)) return fail(`We cannot read ${quoted(typed, 30)} as a price.`, example);
  if (amount > dearestPrice) return fail(`That price is over ${dollars(dearestPrice)}, which no model costs.`, example);
  return ok(amount);
}
