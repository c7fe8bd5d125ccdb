import fc from "fast-check";
import { expect, test } from "vitest";
import { parseCriteria } from "./parse-criteria";

const criteria = [
  "Orders of $50 ship free",
  "2 items cost less than 1.5 times one",
  "-5 degrees shows a warning",
  "注文は無料です",
  "الشحن مجاني",
];
const markers = [
  "",
  "- ",
  "* ",
  "+ ",
  "• ",
  "•\t",
  "– ",
  "1. ",
  "12) ",
  "(3) ",
  "a) ",
  "- [ ] ",
  "- [x] ",
  "[X] ",
  "☐ ",
  "✅ ",
  "1. [ ] ",
  "\uF0B7\t",
  "１．",
];

test("bullets, numbers, checkboxes, line ends and empty rows make no difference", () => {
  const line = fc.record({
    indent: fc.constantFrom("", "  ", "\t", "\u00A0", "\uFEFF"),
    marker: fc.constantFrom(...markers),
    end: fc.constantFrom("\n", "\r\n", "\r", " \n\n", "\n- \n", "\n---\n", "\n- [ ]\n"),
  });
  fc.assert(
    fc.property(fc.array(line, { minLength: criteria.length, maxLength: criteria.length }), (lines) => {
      const pasted = lines.map(({ indent, marker, end }, index) => indent + marker + criteria[index] + end).join("");
      expect(parseCriteria(pasted)).toEqual(criteria);
    }),
    { seed: 1 },
  );
});

test("a number that belongs to the sentence stays, and a repeat goes", () => {
  expect(parseCriteria("1.5 kg ships free\n1.Search works\nsearch WORKS")).toEqual([
    "1.5 kg ships free",
    "Search works",
  ]);
});
