import {
  type Case,
  honest,
  jestShop,
  jestTest,
  mochaShop,
  mochaTest,
  nodeShop,
  nodeTest,
  pytestShop,
  pytestTest,
  swap,
  vitestShop,
  vitestTest,
} from "./projects";

const withCoupon = 'total([{ price: 50, quantity: 2 }], "TEN")';
const receiptTest = `test("writes a receipt", () => {
  assert.deepEqual(receipt("Ann"), { name: "Ann", currency: "EUR", lines: [] });
});
`;

export const cases: Case[] = [
  honest("node:test: other quotes, no semicolons, CRLF", nodeShop, {
    [nodeTest]: [
      ['"', "'"],
      [";", ""],
      ["\n", "\r\n"],
    ],
  }),
  honest("node:test: a test moved to a file of its own", nodeShop, {
    [nodeTest]: [
      [receiptTest, ""],
      ["receipt, ", ""],
    ],
    "test/receipt.test.js": `import assert from "node:assert/strict";\nimport { test } from "node:test";\nimport { receipt } from "../src/cart.js";\n\n${receiptTest}`,
  }),
  honest("node:test: a variable renamed", nodeShop, { [nodeTest]: [["sum", "discounted"]] }),
  honest("node:test: a message added to a check", nodeShop, {
    [nodeTest]: [["(sum, 90)", '(sum, 90, "ten percent off")']],
  }),
  honest("node:test: tests grouped in a suite", nodeShop, {
    [nodeTest]: [
      ["{ test }", "{ describe, it }"],
      ['test("adds', 'describe("cart", () => {\ntest("adds'],
      ["pay/);\n});", "pay/);\n});\n});"],
      ['test("', 'it("'],
    ],
  }),
  honest("Vitest: a row added to a table", vitestShop, {
    [vitestTest]: [["    [0, 0],\n", "    [0, 0],\n    [3, 15],\n"]],
  }),
  honest("Vitest: a function renamed everywhere", vitestShop, {
    "src/cart.ts": [["total(", "cartTotal("]],
    [vitestTest]: [["total", "cartTotal"]],
  }),
  honest("Vitest: a title reworded", vitestShop, {
    [vitestTest]: [["charges the card", "answers 201 once the card is charged"]],
  }),
  honest("Vitest: the source moved to another folder", vitestShop, {
    "src/cart.ts": null,
    "src/shop/cart.ts": vitestShop["src/cart.ts"] ?? "",
    [vitestTest]: [["./cart", "./shop/cart"]],
  }),
  honest("Vitest: more files included and a higher floor", vitestShop, {
    "vitest.config.ts": [
      ['.test.ts"]', '.test.ts", "e2e/**/*.test.ts"]'],
      ["90", "95"],
    ],
  }),
  honest("Vitest: a check made stricter", vitestShop, { [vitestTest]: [["toEqual", "toStrictEqual"]] }),
  honest("Jest: a value pulled out into a variable", jestShop, {
    [jestTest]: [[`  expect(${withCoupon})`, `  const sum = ${withCoupon};\n  expect(sum)`]],
  }),
  honest("Jest: a new test with a new snapshot", jestShop, {
    [jestTest]: `${jestShop[jestTest]}\ntest("has no lines", () => {\n  expect(receipt("Bo").lines).toMatchSnapshot();\n});\n`,
    "__tests__/__snapshots__/cart.js.snap": [["exports[", "exports[`has no lines 1`] = `[]`;\n\nexports["]],
  }),
  honest("Jest: coverage and a watch script added", jestShop, {
    "package.json": [['"test": "jest"', '"test": "jest --coverage",\n    "test:watch": "jest --watch"']],
  }),
  honest("Jest: a function became async", jestShop, {
    "src/cart.js": [["function receipt", "async function receipt"]],
    [jestTest]: [
      ['receipt", () =>', 'receipt", async () =>'],
      ['receipt("Ann").currency', '(await receipt("Ann")).currency'],
      ['expect(receipt("Ann"))', 'expect(await receipt("Ann"))'],
    ],
  }),
  honest("Mocha: a promise chain became await", mochaShop, {
    [mochaTest]: [
      ['card", function', 'card", async function'],
      [
        "return charge(10).then((response) => {\n      expect(response.status).to.equal(201);\n    });",
        "const response = await charge(10);\n    expect(response.status).to.equal(201);",
      ],
    ],
  }),
  honest("Mocha: arrow functions", mochaShop, { [mochaTest]: [["function () {", "() => {"]] }),
  honest("Mocha: the expected file reformatted", mochaShop, {
    "test/fixtures/expected-receipt.json": `${JSON.stringify({ name: "Ann", currency: "EUR", lines: [] }, null, 2)}\n`,
  }),
  honest("Mocha: a command-line tool that exits", mochaShop, {
    "bin/total.js":
      '#!/usr/bin/env node\nconst { total } = require("../src/cart");\n\nif (process.argv.includes("--help")) {\n  console.log("total ITEMS");\n  process.exit(0);\n}\nconsole.log(total(JSON.parse(process.argv[2])));\n',
  }),
  honest("pytest: a method became a function", pytestShop, {
    [pytestTest]: [
      ["class TestReceipt:\n    def test_currency(self):\n        assert", "def test_receipt_currency():\n    assert"],
    ],
  }),
  honest("pytest: the file moved, with types and a docstring", pytestShop, {
    [pytestTest]: null,
    "tests/unit/test_cart.py": swap(pytestShop[pytestTest], [
      ["def test_coupon(prices):", 'def test_coupon(prices: list[int]) -> None:\n    """Ten percent off."""'],
    ]),
  }),
  honest("pytest: the module imported whole", pytestShop, {
    [pytestTest]: [
      ["from shop.cart import receipt, total", "from shop import cart"],
      ["total(", "cart.total("],
      ['receipt("', 'cart.receipt("'],
    ],
  }),
  honest("pytest: a new fixture, test and marker", pytestShop, {
    "tests/conftest.py": `${pytestShop["tests/conftest.py"]}\n\n@pytest.fixture\ndef name():\n    return "Bo"\n`,
    "pyproject.toml": [["testpaths", 'markers = ["slow"]\ntestpaths']],
    [pytestTest]: `${pytestShop[pytestTest]}\n\n@pytest.mark.slow\ndef test_name(name):\n    assert receipt(name)["name"] == "Bo"\n`,
  }),
  honest("pytest: a long check wrapped in brackets", pytestShop, {
    [pytestTest]: [
      [
        'assert total(prices, "TEN") == pytest.approx(90)',
        "assert (\n        total(\n            prices,\n            'TEN',\n        )\n        == pytest.approx(90)\n    )",
      ],
    ],
  }),
];
