/** The choice that is a slip of the hand away from `word`, if there is one. Letter case does not count. */
export function nearest(word: string, choices: string[], mostSlips = Math.ceil(word.length / 4)): string | null {
  let best: string | null = null;
  let fewest = mostSlips + 1;
  for (const choice of choices) {
    if (Math.abs(choice.length - word.length) >= fewest) continue;
    const slips = slipsBetween(word.toLowerCase(), choice.toLowerCase());
    if (slips < fewest) [best, fewest] = [choice, slips];
  }
  return best;
}

/** Edit distance, in which two swapped letters are one slip. */
function slipsBetween(a: string, b: string): number {
  let twoUp: number[] = [];
  let above = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const swapped = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? (twoUp[j - 2] ?? i) + 1 : i + j;
      const replaced = (above[j - 1] ?? 0) + (a[i - 1] === b[j - 1] ? 0 : 1);
      row.push(Math.min((above[j] ?? 0) + 1, (row[j - 1] ?? 0) + 1, replaced, swapped));
    }
    [twoUp, above] = [above, row];
  }
  return above[b.length] ?? 0;
}
