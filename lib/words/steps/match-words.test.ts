import { expect, test } from "vitest";
import { bestNamed, wordFinder } from "./match-words";

test.each([
  ["free delivery", "FREE\u00A0 Delivery!"],
  ["Don't go", "Don’t go"],
  ["1-2 days", "1–2 days"],
  ["Total: $5", "Total:$ 5."],
  ["$5", "$5.00"],
  ["5 kg", "5kg"],
  ["café", "Cafe\u0301"],
  ["Loading…", "Loading..."],
  ["Wait... what", "Wait… what"],
  ["送料無料", "今なら送料無料です"],
  ["a.*b (c)", "a.*b (c)"],
])("%s is found in %s", (name, text) => {
  expect(wordFinder(name)(text)).toHaveLength(1);
});

test.each([
  ["$5", "$50 $5.50 $5,000 -$5 $5k"],
  ["5", "15 2.5 5:30 -5"],
  ["1 2", "12"],
  ["Milk", "Milkshake Buttermilk Milk\u00ADshake"],
  ["You can", "You can’t"],
  ["a.c", "abc"],
  ["\u200B", "anything"],
])("%s is not found in %s", (name, text) => {
  expect(wordFinder(name)(text)).toEqual([]);
});

test("an exact name beats a partial one, and signs do not count", () => {
  const best = (names) => bestNamed(names, "Pay", (name) => [name]);
  expect(best(["Pay later", "Pay →", "Payment"])).toEqual(["Pay →"]);
  expect(best(["Pay later", "Payment"])).toEqual(["Pay later"]);
});
