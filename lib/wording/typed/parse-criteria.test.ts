import { expect, test } from "vitest";
import { parseCriteria } from "./parse-criteria";
import { isPlainEnter } from "./plain-enter";

const lookAlikes = [
  "+ and - buttons change the amount",
  "- 5 degrees shows a frost warning",
  "1. Mai ist geschlossen",
  "2、3日で届く",
  "１．５倍になる",
  "A) is the first answer",
  "> 50 orders shows a badge",
  "* marks a box that must be filled in",
  "(3) shows by the basket",
  "[x] closes the box",
  "✓ shows once it is paid",
  "J. Smith can sign in",
];

test.each([
  ...lookAlikes.map((sentence) => [[sentence]]),
  ...lookAlikes.map((sentence) => [["Orders ship free", sentence]]),
  [lookAlikes],
  [["1. Mai ist geschlossen", "2. Mai ist offen"]],
  [["24. Dez. ist geschlossen", "25. Dez. auch"]],
  [["1. maj er lukket", "17. mai er stengt"]],
  [["1.5 kg ships free", "2.5 kg costs $3"]],
  [["1、2日で届く", "2、3日で届く"]],
  [["- 5 degrees shows frost", "- 10 degrees shows ice"]],
  [["+ adds one", "+ and - are the same size"]],
  [["US orders ship free", "us orders ship free"]],
])("what only looks like a marker or a repeat stays: %j", (lines) => {
  expect(parseCriteria(lines.join("\n"))).toEqual(lines);
});

test.each([
  ["- One thing", ["One thing"]],
  ["- [ ] One\n\n2) 会員は割引\n• One\n* Three", ["One", "会員は割引", "Three"]],
  ["Must have:\n- soup\n  - hot\n- bread", ["Must have:", "soup", "hot", "bread"]],
  ["1. One\n   a) Small\n   b) Large\n2. Two", ["One", "Small", "Large", "Two"]],
  ["1. One\n1. Two", ["One", "Two"]],
  ["1.Search works\n2.5 kg ships free\n3.Soup is found", ["Search works", "2.5 kg ships free", "Soup is found"]],
  ["१. एक\n२. दो", ["एक", "दो"]],
])("a list as people paste it, %j, loses only its markers", (pasted, criteria) => {
  expect(parseCriteria(pasted)).toEqual(criteria);
});

test.each([
  ["Chrome", { isComposing: true, keyCode: 229 }, false],
  ["Safari", { isComposing: false, keyCode: 229 }, false],
  ["no input method", { isComposing: false, keyCode: 13 }, true],
])("Enter adds a row only when it does not pick a word: %s", (_, press, isPlain) => {
  expect(isPlainEnter({ key: "Enter", ...press })).toBe(isPlain);
});
