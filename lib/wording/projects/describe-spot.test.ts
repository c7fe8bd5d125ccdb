import { expect, test } from "vitest";
import { describeSpot, pointIn, readPoint, spotAt } from "./describe-spot";

const basket = { x: 0, y: 0, width: 300, height: 200, label: "the part “Basket”" };
const button = { x: 100, y: 80, width: 100, height: 40, label: "the button “Checkout”" };
const shot = { page: "/basket", screen: "phone", width: 375, height: 740, spots: [basket, button] };

test.each([
  [150, 100, "the button “Checkout”"],
  [10, 10, "the part “Basket”"],
  [150, 215, "the space next to the part “Basket”"],
  [375, 740, "the space at the bottom right"],
  [180, 370, "the space at the middle"],
])("a point at %i,%i is %s", (x, y, thing) => {
  expect(describeSpot(shot, x, y)).toBe(`${thing} on the page /basket, on a phone`);
});

test("picking from the list points at that thing, though another lies on its middle", () => {
  for (const spot of shot.spots) expect(spotAt(shot, pointIn(shot, spot))).toBe(spot);
});

test("things with one name are told apart", () => {
  const twins = { ...shot, page: "/", screen: "desktop", spots: [{ ...button, y: 300 }, button] };
  expect(describeSpot(twins, 150, 310)).toBe("the button “Checkout” (number 2 of 2) on the home page");
});

test("only two whole numbers are a point", () => {
  expect(["0,12", "", "1", "-1,2", "1,2,3", "NaN,1"].map(readPoint)).toEqual([{ x: 0, y: 12 }, ...Array(5).fill(null)]);
});
