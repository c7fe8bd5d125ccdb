const smallNumbers = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

/** "one test", "three tests", "41 tests". */
export function count(amount: number, one: string, many = `${one}s`): string {
  return `${smallNumbers[amount] ?? amount.toLocaleString("en")} ${amount === 1 ? one : many}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Someone else's words inside a sentence of ours: one line, in quotes, and not too long. */
export function quoted(text: string, longest = 120): string {
  const characters = [...text.replace(/\s+/g, " ").trim().replace(/\.$/, "")];
  return `“${characters.slice(0, longest).join("")}${characters.length > longest ? "…" : ""}”`;
}
