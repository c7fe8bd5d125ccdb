import { expect, test } from "vitest";
import { findExactReplacement } from "./exact-replacement";

test.each([
  ["change 'Sign up' to 'Join now'", "Sign up", "Join now"],
  ['Replace "A" with "B"', "A", "B"],
  ["Change the button text from “A” to “B”.", "A", "B"],
  ["  Please rename `getTotal` to `total`!\n", "getTotal", "total"],
  ["Change the 'Sign up' button to say 'Join now'", "Sign up", "Join now"],
  ["Change 'Don't go' to 'We're open'", "Don't go", "We're open"],
  ["Change ‘Members’ area’ to ‘Joe’s club’", "Members’ area", "Joe’s club"],
  [`Change "Say 'hi'" to "Salt and pepper"`, "Say 'hi'", "Salt and pepper"],
  ["Change 'Go to shop' to 'Pay $& now.'", "Go to shop", "Pay $& now."],
  ["Replace '登録' with ''", "登録", ""],
])("%j is exact", (text, find, replace) => {
  expect(findExactReplacement(text)).toEqual({ find, replace });
});

test.each([
  "change 'Sign up' to 'Join now' and make it blue",
  "Change 'A' to 'B' and 'C' to 'D'",
  "Change 'Items' to 'Goods' and 'Cars' to 'Vans'",
  'Change "A" to "B" and "C" to "D"',
  "Change 'A' to 'B'. Then add a footer.",
  "Change 'A' to 'B'\nAdd a footer",
  "Change 'A' to 'B' on the home page",
  "Change only the first heading from 'A' to 'B'",
  "Change the colour from 'red' to 'blue'",
  "Don't change 'A' to 'B'",
  "Change Sign up to Join now",
  "Change 'Sign up' to something friendlier",
  "Rename 'old.js' to 'new.js'",
  "Change 'A' to 'A'",
  "Change ' ' to 'B'",
  `Change "A' to 'B"`,
  "",
])("%j is not", (text) => {
  expect(findExactReplacement(text)).toBeNull();
});
