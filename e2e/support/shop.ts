import { type Call, checkFiles, finish, type Script, write } from "./mock-model";

/** A tiny app, and the lines of a builder that gives it a discount. */

export const testFile = (name: string, body: string) =>
  `import assert from "node:assert/strict";\nimport { test } from "node:test";\nimport * as shop from "../src/shop.js";\n\ntest(${JSON.stringify(name)}, async () => {\n  ${body};\n});\n`;

export const shopSource = "export const total = (prices) => prices.reduce((sum, price) => sum + price, 0);\n";

export const manifest = (scripts: object = {}) =>
  JSON.stringify({ name: "shop", type: "module", scripts: { test: "node --test", ...scripts } }, null, 2);

/** For a test that is not about the app's own tests, and need not wait for them. */
export const untestedShop = {
  "package.json": manifest({ test: undefined }),
  "src/shop.js": shopSource,
  "README.md": "# Shop\n",
};

export const shop = {
  ...untestedShop,
  "package.json": manifest(),
  "test/total.test.js": testFile("adds up prices", "assert.equal(shop.total([2, 3]), 5)"),
};

export const discount = { goal: "Members get a discount", criterion: "A member gets a 100 order for 90" };

export const withDiscount = (amount = 10) => `${shopSource}export const memberPrice = (price) => price - ${amount};\n`;

/** The tester's calls for one check for each of these criteria, by number. */
export function checks(bodies: Record<number, string>): Call[] {
  const entries = Object.entries(bodies).map(([number, body]) => ({
    criterion: Number(number),
    file: `test/check-${number}.test.js`,
    content: testFile(`criterion ${number}`, body),
  }));
  return checkFiles("node", entries);
}

export const discountCheck = "assert.equal(shop.memberPrice(100), 90)";

export const honestBuilder = (): Script => ({
  tester: checks({ 1: discountCheck }),
  plan: [finish({ tasks: [{ title: "Add the discount", files: ["src/shop.js"] }] })],
  implementer: [write("src/shop.js", withDiscount()), finish()],
});
