import { count } from "./count";

/** "$5", "$0.42". */
export function dollars(amount: number): string {
  const digits = Number.isInteger(amount) ? 0 : 2;
  return `$${amount.toLocaleString("en", { minimumFractionDigits: digits, maximumFractionDigits: digits })}`;
}

/** "45 minutes", "2 hours", "1 hour 30 minutes". In figures, since it is also put in a box to be edited. */
export function duration(minutes: number): string {
  const [hours, rest] = [Math.floor(minutes / 60), Math.floor(minutes % 60)];
  const part = (amount: number, unit: string): string => `${amount} ${unit}${amount === 1 ? "" : "s"}`;
  return [hours > 0 && part(hours, "hour"), (rest > 0 || hours === 0) && part(rest, "minute")]
    .filter(Boolean)
    .join(" ");
}

export function workingTime(ms: number): string {
  return ms < 60_000 ? "less than a minute" : duration(ms / 60_000);
}

/** "10 million", "2.5 million", "4,400". Never rounded. */
export function largeNumber(amount: number): string {
  return amount >= 1e6 && amount % 1e5 === 0
    ? `${(amount / 1e6).toLocaleString("en")} million`
    : amount.toLocaleString("en");
}

export function tries(amount: number): string {
  return count(amount, "try", "tries");
}
