import { expect, test } from "vitest";
import { replaceExactly } from "./direct-builder";

test.each([
  ["Sign up, Sign upstairs, (Sign up)", "Sign up", "Join $&", "Join $&, Sign upstairs, (Join $&)"],
  ["Buy, Buy now", "Buy", "Buy now", "Buy now, Buy now"],
  ["$5.00 or $5x00", "$5.00", "$6.00", "$6.00 or $5x00"],
  ["café cafés", "café", "bar", "bar cafés"],
  ["今すぐ登録する", "登録", "参加", "今すぐ参加する"],
])("in %j, %j becomes %j", (text, find, replace, expected) => {
  expect(replaceExactly(text, { find, replace })).toBe(expected);
  expect(replaceExactly(expected, { find, replace })).toBe(expected);
});
