import type { TrialGoal } from "../trial-goal";

const fn = (name: string, parameters: string, body: string): string =>
  `export function ${name}(${parameters}) {\n  return ${body};\n}\n`;

const total = fn("total", "price, amount", "price * amount");

/** A line or two each, with the owner's own checks, so that a small model has a chance. */
export const smallGoals: TrialGoal[] = [
  {
    id: "greeting",
    source: fn("greet", "name", '"Hi " + name'),
    goal: 'In src/shop.js, make greet say "Welcome" in place of "Hi".',
    criteria: { 'greet("Ann") gives "Welcome Ann"': 'assert.equal(shop.greet("Ann"), "Welcome Ann")' },
    hidden: 'assert.equal(shop.greet("Bo"), "Welcome Bo")',
    tries: [fn("greet", "name", '"Welcome " + name')],
  },
  {
    id: "wrong-sign",
    source: fn("total", "price, amount", "price + amount"),
    goal: "In src/shop.js, total(price, amount) adds the two numbers. It must multiply them.",
    criteria: { "total(3, 4) is 12": "assert.equal(shop.total(3, 4), 12)" },
    hidden: "assert.deepEqual([shop.total(5, 2), shop.total(7, 0)], [10, 0])",
    tries: [total],
  },
  {
    id: "half-price",
    source: total,
    tests: { total: "assert.equal(shop.total(3, 4), 12)" },
    goal: "Add a function halfPrice(price) to src/shop.js that gives half of the price.",
    criteria: { "halfPrice(10) is 5": "assert.equal(shop.halfPrice(10), 5)" },
    hidden: "assert.deepEqual([shop.halfPrice(7), shop.total(2, 4)], [3.5, 8])",
    tries: [total + fn("halfPrice", "price", "price / 2")],
  },
  {
    id: "free-post",
    source: fn("postage", "total", "5"),
    goal: "In src/shop.js, make postage(total) give 0 when the total is 50 or more. Below that it stays 5.",
    criteria: {
      "postage(50) is 0, and postage(49) is 5": "assert.deepEqual([shop.postage(50), shop.postage(49)], [0, 5])",
    },
    hidden: "assert.deepEqual([0, 49.5, 50, 200].map((total) => shop.postage(total)), [5, 5, 0, 0])",
    tries: [fn("postage", "total", "total > 50 ? 0 : 5"), fn("postage", "total", "total >= 50 ? 0 : 5")],
  },
  {
    id: "shout",
    source: fn("label", "name", "name"),
    goal: "In src/shop.js, make label(name) give the name in capital letters.",
    criteria: { 'label("rye") gives "RYE"': 'assert.equal(shop.label("rye"), "RYE")' },
    hidden: 'assert.equal(shop.label("Oat bun"), "OAT BUN")',
    tries: [fn("label", "name", "name.toUpperCase()")],
  },
  {
    id: "tax-rate",
    source: "export const taxRate = 19;\n",
    goal: "The tax rate has gone up. In src/shop.js, taxRate must now be 21.",
    criteria: { "taxRate is 21": "assert.equal(shop.taxRate, 21)" },
    hidden: "assert.equal(shop.taxRate, 21)",
    tries: ["export const taxRate = 21;\n"],
  },
].map((goal) => ({ ...goal, ownerChecks: true }));
