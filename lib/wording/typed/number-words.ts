const small =
  "zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|thirteen|fourteen|fifteen|sixteen|seventeen|eighteen|nineteen".split(
    "|",
  );
const tens = "twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety".split("|");

const digit = `(?:${small.slice(1, 10).join("|")})\\b`;
const belowHundred = `(?:(?:${tens.join("|")})\\b(?:[ -]${digit})?|(?:${small.join("|")})\\b)`;
const belowThousand = `(?:(?:${belowHundred} |a )?hundred\\b(?: (?:and )?${belowHundred})?|${belowHundred})`;
const spelledOut = new RegExp(`\\b${belowThousand}(?: thousand\\b(?: (?:and )?${belowThousand})?)?`, "g");

/** "twenty-five dollars" becomes "25 dollars". Two numbers in a row, as in "two fifty", stay two. */
export function withFigures(text: string): string {
  return text.replace(spelledOut, (words) => String(words.split(/[ -]/).reduce(addWord, 0)));
}

function addWord(sum: number, word: string): number {
  if (word === "thousand") return sum * 1000;
  if (word === "hundred") return sum - (sum % 1000) + (sum % 1000 || 1) * 100;
  return sum + (tens.includes(word) ? (tens.indexOf(word) + 2) * 10 : Math.max(0, small.indexOf(word)));
}
