import assert from "node:assert/strict";
import { test } from "node:test";
import { deliveryCharge, subtotalOf } from "../src/basket.js";
import { basketPage } from "../src/page.js";

test("adds up what is in the basket", () => {
  assert.equal(subtotalOf({ loaf: 2, buns: 1 }), 3400);
});

test("charges $6 to deliver a small order", () => {
  assert.equal(deliveryCharge(800), 600);
});

test("an empty basket costs nothing", () => {
  assert.equal(deliveryCharge(subtotalOf({})), 0);
});

test("shows the total with delivery", () => {
  assert.match(basketPage({ loaf: 1 }), /Total<\/th><td>\$14\.00/);
});
