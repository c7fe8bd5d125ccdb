import { expect, test } from "vitest";
import { newCriterion } from "../../../domain/goals/criterion";
import { asFollowed, renamedChecks, renamingsOf } from "./replace-in-steps";

const book = [{ find: "Book", replace: "Reserve" }];
const versionsOf = (steps, setUps) => renamedChecks({ kind: "steps", author: "tester", steps, setUps }, book);

test("whole names follow first, then the words wherever they stand, but never what is typed or what we name", () => {
  const steps = [
    'Start with "Book"',
    'Type "Book" into "Book"',
    "Click book",
    'Do not see the "Book" button',
    'See "Book a class"',
    'See "Bookings"',
  ];
  const whole = [
    'Start with "Book"',
    'Type "Book" into "Reserve"',
    'Click "Reserve"',
    'Do not see the "Reserve" button',
  ];
  expect(versionsOf(steps).map((check) => check.steps)).toEqual([
    [...whole, 'See "Book a class"', 'See "Bookings"'],
    [...whole, 'See "Reserve a class"', 'See "Bookings"'],
  ]);
});

test("a set-up follows too, and steps that do not use the words have no other version", () => {
  const [only, ...others] = versionsOf(['See "Full"'], [{ name: "full", steps: ['Click "Book"'] }]);
  expect([only.setUps, others]).toEqual([[{ name: "full", steps: ['Click "Reserve"'] }], []]);
  expect(versionsOf(['Click "Cancel"', 'See "Booked"'])).toEqual([]);
});

test("a sentence that uses the old name follows it, and any other stays as the owner wrote it", () => {
  const [old, now] = ["Book", "Reserve"].map((name) => ({ steps: ["Open /", `See the "${name}" button`] }));
  expect(asFollowed("The button says Book", old, now).sentence).toBe("The button says Reserve");
  expect(asFollowed("Bookings are private, whoever may book", old, now).sentence).toBeUndefined();
});

test("a renaming is found in the goal, in one of its sentences, or on its list", () => {
  const of = (text, criterion = "It works") => renamingsOf({ text, criteria: [newCriterion(1, criterion)] });
  expect(of('Rename the "Book" button to "Reserve"')).toEqual(book);
  expect(of('Change "Book" to "Reserve". Make it blue.')).toEqual(book);
  expect(of("Tidy the words", "Change “Book” to “Reserve”")).toEqual(book);
  expect(of("Call it something friendlier")).toEqual([]);
});
