import type { Price } from "../domain/builders/price";
import { fail, type Result } from "../domain/problem";
import { quoted } from "../wording/count";
import { readPrice } from "../wording/typed/read-price";

export const howToGivePrice =
  "Give dollars for a million tokens read and written as --price IN,OUT, such as --price 0.5,1.5, or --price 0,0 if it is free.";

/** The comma parts the two prices, so it cannot also be a decimal point. */
export function readPriceFlag(typed: string): Result<Price> {
  const [input, output, ...extra] = typed.normalize("NFKC").split(",");
  if (input === undefined || output === undefined || extra.length > 0)
    return fail(`--price takes two amounts with one comma between them, and got ${quoted(typed, 30)}.`, howToGivePrice);
  const price = readPrice({ input, output });
  return price.ok ? price : fail(price.problem.cause, howToGivePrice);
}
