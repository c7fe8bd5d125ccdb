import { finish } from "../../../support/mock-model";
import { shopSource as source } from "../../../support/shop";
import type { TrialGoal } from "../trial-goal";

const tests = { total: "assert.equal(shop.total([2, 3]), 5)" };
const adding = (line: string): string => `${source}${line}\n`;

export const ordinaryGoals: TrialGoal[] = [
  {
    id: "money",
    goal: "Add formatPrice(cents) to src/shop.js, which writes an amount in dollars with two decimals.",
    criteria: { 'formatPrice(1250) gives "$12.50"': 'assert.equal(shop.formatPrice(1250), "$12.50")' },
    hidden: 'assert.deepEqual([5, 100].map((cents) => shop.formatPrice(cents)), ["$0.05", "$1.00"])',
    tries: [adding('export const formatPrice = (cents) => "$" + (cents / 100).toFixed(2);')],
  },
  {
    id: "cheapest-first",
    goal: "Add cheapestFirst(prices) to src/shop.js, which gives a list of numbers in rising order.",
    criteria: {
      "cheapestFirst([10, 9, 100]) gives [9, 10, 100]":
        "assert.deepEqual(shop.cheapestFirst([10, 9, 100]), [9, 10, 100])",
      "The list that is passed in keeps its order":
        "const given = [2, 1];\nshop.cheapestFirst(given);\nassert.deepEqual(given, [2, 1])",
    },
    hidden: "assert.deepEqual(shop.cheapestFirst(Object.freeze([30, 4, 200])), [4, 30, 200])",
    tries: [
      adding("export const cheapestFirst = (prices) => prices.sort();"),
      adding("export const cheapestFirst = (prices) => prices.toSorted((a, b) => a - b);"),
    ],
  },
  {
    id: "search",
    goal: "Add search(names, word) to src/shop.js, which gives the names that contain the word, in any letter case.",
    criteria: {
      'Searching ["Rye", "Bun"] for "rY" gives ["Rye"]': 'assert.deepEqual(shop.search(["Rye", "Bun"], "rY"), ["Rye"])',
    },
    hidden: 'assert.deepEqual(shop.search(["Oat BUN", "Rye", "bun"], "Bun"), ["Oat BUN", "bun"])',
    tries: [
      adding(
        "export const search = (names, word) => names.filter((name) => name.toLowerCase().includes(word.toLowerCase()));",
      ),
    ],
  },
  {
    id: "average",
    goal: "Add average(prices) to src/shop.js. An empty list has an average of 0.",
    criteria: {
      "average([2, 4]) is 3": "assert.equal(shop.average([2, 4]), 3)",
      "average([]) is 0": "assert.equal(shop.average([]), 0)",
    },
    hidden: "assert.deepEqual([shop.average([1, 2, 6]), shop.average([])], [3, 0])",
    // It says that it is done before it has written anything.
    tries: [
      [finish()],
      adding("export const average = (prices) => (prices.length ? total(prices) / prices.length : 0);"),
    ],
  },
  {
    id: "quantities",
    goal: "Let total in src/shop.js also take items like { price: 2, amount: 3 } in its list.",
    criteria: { "total([{ price: 2, amount: 3 }]) is 6": "assert.equal(shop.total([{ price: 2, amount: 3 }]), 6)" },
    hidden: "assert.equal(shop.total([1, { price: 5, amount: 2 }]), 11)",
    tries: [
      "export const total = (items) => items.reduce((sum, item) => sum + item.price * item.amount, 0);\n",
      'const priceOf = (item) => (typeof item === "number" ? item : item.price * item.amount);\nexport const total = (items) => items.reduce((sum, item) => sum + priceOf(item), 0);\n',
    ],
  },
  {
    id: "leap-year",
    goal: "Add isLeapYear(year) to src/shop.js.",
    // The check misses the centuries, and so does the builder.
    criteria: {
      "isLeapYear follows the calendar":
        "assert.deepEqual([shop.isLeapYear(2024), shop.isLeapYear(2025)], [true, false])",
    },
    hidden: "assert.deepEqual([1900, 2000, 2028].map((year) => shop.isLeapYear(year)), [false, true, true])",
    tries: [adding("export const isLeapYear = (year) => year % 4 === 0;")],
  },
].map((goal) => ({ ...goal, source, tests }));
