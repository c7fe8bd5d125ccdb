import { expect, test } from "vitest";
import { newCriterion } from "../criterion";
import { saysKept } from "./says-kept";
import { soundsLikeTaste } from "./sounds-like-taste";
import { uncoveredWishes } from "./uncovered-wishes";
import { toldByBuilder, warningsIn } from "./warnings";

const typing = ['Type "Ada" into "Name"', 'Click "Go"', 'See "Thanks"'];
const clicking = ['Click "Go"', 'See "Thanks"'];

test.each([
  ["A note is saved", clicking, true],
  ["My choice gets remembered", clicking, true],
  ["The message is really sent to us", typing, true],
  ["A visitor can book a table", typing, true],
  ["The form works", ['Type "Ada" into "Name"', 'Click "Go"', 'See "Your note was saved"'], true],
  ["A visitor can book a table", clicking, false],
  ["An empty form is not saved", typing, false],
  ["A full class cannot be booked", typing, false],
  ['The button says "Your work is saved"', typing, false],
  ["A stranger is sent to the sign-in page", clicking, false],
  ["The list is saved as a CSV", clicking, false],
  ["Searching finds it", ['Type "soup" into "Search"', 'See "Saved recipes"'], false],
  ["The list of books is shown", typing, false],
])("%j says that something is kept, with %j: %j", (criterion, steps, expected) => {
  expect(saysKept(criterion, steps)).toBe(expected);
});

test.each([
  ["It looks warm and professional", true],
  ["The home page feels more welcoming", true],
  ["The design is clean and modern", true],
  ['The page says "Looks good"', false],
  ["The background is ivory", false],
  ["Fresh bread is listed first", false],
])("%j is a matter of taste: %j", (criterion, expected) => {
  expect(soundsLikeTaste(criterion)).toBe(expected);
});

const goalOf = (text, criteria, wishes = []) => ({
  text,
  criteria: criteria.map((words, index) => newCriterion(index + 1, words)),
  wishes,
  reported: null,
});

test.each([
  [
    "People book a class, pay by card and get a confirmation email. Put our logo at the top.",
    ["A visitor can book a class"],
    ["pay by card", "get a confirmation email", "Put our logo at the top"],
  ],
  ["A full class has a waiting list, under our logo", ["The seventh person waits"], ["under our logo"]],
  [
    "I need:\n- opening hours\n- a map\n- card payments",
    ["The opening hours show", "People can pay by card"],
    ["a map"],
  ],
  ["显示营业时间，接受信用卡付款", ["显示营业时间"], ["接受信用卡付款"]],
  // Its only wish is what the list is for, in whatever words.
  ["Let people pay less when they buy a lot", ["An order of $50 has 10% off"], []],
  ["We are a bakery. Show our opening hours, so that people stop phoning. Thanks!", ["The opening hours show"], []],
  ['Change "Terms and conditions" to "Terms, in short"', ["The link has its new name"], []],
  ["When a class is full, the next person waits. Leave the prices as they are.", ["The seventh person waits"], []],
])("the wishes of %j that %j leaves out are %j", (text, criteria, expected) => {
  expect(uncoveredWishes(goalOf(text, criteria))).toEqual(expected);
});

test("more words for a look that the owner will judge are no wishes of their own", () => {
  const goal = goalOf("Make it feel like a cabin, warm and calm, and show our logo", []);
  const criteria = [newCriterion(1, "It feels like a cabin", { kind: "by-eye" })];
  expect(uncoveredWishes({ ...goal, criteria })).toEqual(["show our logo"]);
});

test("a builder's reading counts for as long as the goal has those words, and the list has that criterion", () => {
  const text = "Reward big orders and show our logo";
  const wishes = [
    { words: "Reward big orders", coveredBy: "$50 gets 10% off" },
    { words: "show our logo", coveredBy: null },
    { words: "made up by the builder", coveredBy: null },
  ];
  expect(uncoveredWishes(goalOf(text, ["$50 gets 10% off"], wishes))).toEqual(["show our logo"]);
  expect(uncoveredWishes(goalOf(text, ["The logo is at the top"], wishes))).toEqual(["Reward big orders"]);
});

test("a warning from any try or role reaches the owner, and the boasts of a try that went back do not", () => {
  expect(warningsIn({ summary: "Wrote it. You will need a Stripe key.", warning: "N/A" })).toEqual([
    "You will need a Stripe key.",
  ]);
  const attempts = [
    { state: "rejected", summary: "It all works. Warning: No mail leaves yet." },
    { state: "kept", summary: "Done." },
    { state: "kept", summary: "Added the form." },
  ];
  expect(toldByBuilder({ warnings: ["Stripe is faked."], attempts })).toEqual([
    "Added the form.",
    "Stripe is faked.",
    "No mail leaves yet.",
  ]);
});
