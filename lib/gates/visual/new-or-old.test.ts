import { expect, test } from "vitest";
import { ageOf } from "./new-or-old";

const thing = (name, mark) => ({ noun: "words", name, selector: "p", marks: [mark] });
const faint = {
  kind: "contrast",
  cause: "grey",
  measured: 3,
  needed: 4.5,
  page: "/",
  screen: "phone",
  thing: thing("A", ".a"),
};
const wide = { ...faint, kind: "overflow", cause: "40", measured: 40, needed: undefined };
const error = { kind: "page-error", cause: "boom", page: "/", screen: "phone" };

test.each([
  ["the same words on another page", faint, { page: "/b" }, "old"],
  ["a shade of difference", faint, { cause: "greyer", measured: 2.9 }, "old"],
  ["much fainter", faint, { cause: "pale", measured: 1.5 }, "new"],
  ["on the other screen too", faint, { screen: "desktop" }, "new"],
  ["new words in an old style", faint, { thing: thing("B", ".a") }, "inherited"],
  ["a new style of the same colour", faint, { thing: thing("B", ".b") }, "new"],
  ["less overflow", wide, { cause: "20", measured: 20 }, "old"],
  ["more overflow", wide, { cause: "90", measured: 90 }, "new"],
  ["the same error", error, { page: "/b" }, "old"],
  ["another error", error, { cause: "bang" }, "new"],
])("%s", (_, old, difference, age) => {
  expect(ageOf({ ...old, ...difference }, [old])).toBe(age);
});
