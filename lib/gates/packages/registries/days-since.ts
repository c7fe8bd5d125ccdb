/** Since the earliest of these dates. Null when none is a date. Some mirrors put 1970 for one that they lack. */
export function daysSince(dates: unknown[]): number | null {
  const times = dates
    .map((date) => (typeof date === "string" ? Date.parse(date) : Number.NaN))
    .filter((time) => time > Date.UTC(2000));
  return times.length === 0 ? null : (Date.now() - times.reduce((a, b) => Math.min(a, b))) / 86_400_000;
}
