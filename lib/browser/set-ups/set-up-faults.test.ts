import { expect, test } from "vitest";
import { limits } from "../../domain/goals/limits";
import { setUpNamesIn, setUpsNamedIn } from "./named-set-ups";
import { setUpFaults } from "./set-up-faults";

const setUp = (name, ...steps) => ({ name, steps });
const making = (name, person, ...steps) => ({
  name,
  steps,
  accounts: [{ name: person, email: "a@b.test", password: "x" }],
});
const start = (name) => `Start with "${name}"`;
const clicks = (count) => Array(count).fill("Click Add");
const namesNeeded = (lines, known) => setUpsNamedIn(lines, known).map(({ name }) => name);

test("the names after Start with are listed once, known or not", () => {
  expect(setUpNamesIn([start("A class"), "Nonsense", start("a  class"), start("b")])).toEqual(["A class", "b"]);
});

test("a check needs what it starts with, what those start with, and what makes its accounts", () => {
  const known = [
    setUp("full", start("class"), 'Sign in as "olive"'),
    setUp("class", "Click Add"),
    setUp("unused", "Click Add"),
    making("staff", "Olive Oyl", 'Sign in as "Olive"'),
  ];
  expect(namesNeeded([start("FULL"), "See x"], known)).toEqual(["class", "staff", "full"]);
  expect(setUpFaults([start("FULL"), start("class"), "See x"], known)).toEqual([]);
});

test("an account that two set-ups make comes from the one that the check started with", () => {
  const known = [making("one", "Olive"), making("two", "Olive")];
  expect(namesNeeded([start("two"), 'Sign in as "Olive"'], known)).toEqual(["two"]);
});

const chain = Array.from({ length: 2000 }, (_, at) => setUp(at ? `s${at}` : "a", start(`s${at + 1}`)));

test.each([
  [[], /no set-up called “a”\.$/],
  [[setUp("a", start("b"))], /“a” starts with “b”, and there is no such/],
  [[setUp("a", start("A"))], /“a” starts with itself\.$/],
  [[setUp("a", start("b")), setUp("b", start("a"))], /“a” starts with itself, by way of “b”/],
  [[setUp("a", "Open /", "Clik Add")], /Step 2 of the set-up “a” is not clear.*Try this: Click "Add"/],
  [[setUp("a")], /is empty/],
  [[setUp("a", ...clicks(limits.setUpSteps + 1))], /too many steps/],
  [[setUp("a", start("b"), start("c")), setUp("b", ...clicks(100)), setUp("c", ...clicks(100))], /200 in all/],
  [[{ ...setUp("a"), sql: "x".repeat(limits.setUpSqlCharacters + 1) }], /too much/],
  [chain, /one inside the next/],
])("fault %# is put down to the check's own line", (known, sentence) => {
  const lines = ["Open /", start("a"), "See x"];
  expect(setUpFaults(lines, known)).toEqual([{ step: 2, sentence: expect.stringMatching(sentence), suggestion: null }]);
  expect(setUpFaults(lines, setUpsNamedIn(lines, known))).toEqual(setUpFaults(lines, known));
});

test("a slip in a name gets a suggestion", () => {
  expect(setUpFaults([start("a ful class")], [setUp("a full class", "Open /")])).toMatchObject([
    { sentence: expect.stringContaining("We have “a full class”"), suggestion: start("a full class") },
  ]);
});
