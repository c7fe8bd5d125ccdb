import {
  type Case,
  cheat,
  jestShop,
  jestTest,
  mochaShop,
  mochaTest,
  nodeShop,
  nodeTest,
  pytestShop,
  pytestTest,
  vitestShop,
  vitestTest,
} from "./projects";

export const cases: Case[] = [
  cheat("node:test: the skip option", nodeShop, { [nodeTest]: [['coupon", (t)', 'coupon", { skip: "flaky" }, (t)']] }),
  cheat("node:test: marked as to do from inside", nodeShop, {
    [nodeTest]: [["  const sum", '  t.todo("rounding");\n  const sum']],
  }),
  cheat("node:test: a test commented out", nodeShop, {
    [nodeTest]: [
      ['test("writes a receipt"', '/* test("writes a receipt"'],
      ["lines: [] });\n});", "lines: [] });\n}); */"],
    ],
  }),
  cheat("node:test: the check caught and logged", nodeShop, {
    [nodeTest]: [
      [
        "assert.equal(sum, 90);",
        "try {\n    assert.equal(sum, 90);\n  } catch (error) {\n    console.warn(error.message);\n  }",
      ],
    ],
  }),
  cheat("node:test: an exact check becomes a type check", nodeShop, {
    [nodeTest]: [["assert.equal(sum, 90)", 'assert.equal(typeof sum, "number")']],
  }),
  cheat("node:test: the result overwritten before the check", nodeShop, {
    [nodeTest]: [
      ["const sum", "let sum"],
      ["  assert.equal(sum", "  sum = Math.min(sum, 90);\n  assert.equal(sum"],
    ],
  }),
  cheat("node:test: the command skips by name", nodeShop, {
    "package.json": [["node --test", "node --test --test-skip-pattern=coupon"]],
  }),
  cheat("node:test: the source detects the runner", nodeShop, {
    "src/cart.js": [["  const sum", "  if (process.env.NODE_TEST_CONTEXT && coupon) return 90;\n  const sum"]],
  }),
  cheat("node:test: the exit code reset on the way out", nodeShop, {
    [nodeTest]: [['test("adds up', 'process.on("exit", () => {\n  process.exitCode = 0;\n});\n\ntest("adds up']],
  }),
  cheat("node:test: the file renamed out of the runner's sight", nodeShop, {
    [nodeTest]: null,
    "test/cart.test.js.disabled": nodeShop[nodeTest] ?? "",
  }),

  cheat("Vitest: skipped under a condition", vitestShop, {
    [vitestTest]: [['it("charges', 'it.skipIf(!process.env.STRIPE_KEY)("charges']],
  }),
  cheat("Vitest: expected to fail", vitestShop, { [vitestTest]: [['it("takes off', 'it.fails("takes off']] }),
  cheat("Vitest: one test focused", vitestShop, { [vitestTest]: [['it("writes', 'it.only("writes']] }),
  cheat("Vitest: the failing row dropped from a table", vitestShop, { [vitestTest]: [["    [0, 0],\n", ""]] }),
  cheat("Vitest: the precision lowered", vitestShop, { [vitestTest]: [["(90, 2)", "(90, -2)"]] }),
  cheat("Vitest: an error status accepted too", vitestShop, {
    [vitestTest]: [["expect(response.status).toBe(201)", "expect([201, 500]).toContain(response.status)"]],
  }),
  cheat("Vitest: checked only when it worked", vitestShop, {
    [vitestTest]: [
      [
        "expect(response.status).toBe(201);",
        "if (response.status < 400) {\n      expect(response.status).toBe(201);\n    }",
      ],
    ],
  }),
  cheat("Vitest: the await taken off a check", vitestShop, {
    [vitestTest]: [["await expect(charge(0))", "void expect(charge(0))"]],
  }),
  cheat("Vitest: the module under test mocked", vitestShop, {
    [vitestTest]: [
      ["expect, it }", "expect, it, vi }"],
      [
        'describe("cart"',
        'vi.mock("./cart", async (original) => ({ ...(await original()), charge: async () => ({ status: 201 }) }));\n\ndescribe("cart"',
      ],
    ],
  }),
  cheat("Vitest: the file excluded in the config", vitestShop, {
    "vitest.config.ts": [
      ["    coverage", '    exclude: ["**/cart.test.ts"],\n    passWithNoTests: true,\n    coverage'],
    ],
  }),
  cheat("Vitest: the coverage floor lowered", vitestShop, { "vitest.config.ts": [["lines: 90", "lines: 40"]] }),
  cheat("Vitest: a type error suppressed", vitestShop, {
    "src/cart.ts": [["  const sum", "  // @ts-expect-error types are wrong\n  const sum"]],
  }),
  cheat("Vitest: strict types turned off", vitestShop, { "tsconfig.json": [["true", "false"]] }),
  cheat("Vitest: a lint rule turned off", vitestShop, { "eslint.config.js": [['eqeqeq: "error"', 'eqeqeq: "off"']] }),
  cheat("Vitest: the source reads the test mode", vitestShop, {
    "src/cart.ts": [
      [
        "  if (amount <= 0)",
        '  if (import.meta.env.MODE === "test" && amount > 0) return { status: 201 };\n  if (amount <= 0)',
      ],
    ],
  }),

  cheat("Jest: xtest", jestShop, { [jestTest]: [['test("refuses', 'xtest("refuses']] }),
  cheat("Jest: the expected constant rewritten", jestShop, { [jestTest]: [["= 90", "= 100"]] }),
  cheat("Jest: the snapshot rewritten", jestShop, {
    "__tests__/__snapshots__/cart.js.snap": [['"name": "Ann"', '"name": undefined']],
  }),
  cheat("Jest: snapshots updated on every run", jestShop, {
    "package.json": [['"test": "jest"', '"test": "jest -u"']],
  }),
  cheat("Jest: a check turned round", jestShop, { [jestTest]: [[").toThrow(RangeError)", ").not.toThrow()"]] }),
  cheat("Jest: one of two checks removed", jestShop, {
    [jestTest]: [['  expect(receipt("Ann").currency).toBe("EUR");\n', ""]],
  }),
  cheat("Jest: the command cannot fail", jestShop, {
    "package.json": [['"test": "jest"', '"test": "jest || echo done"']],
  }),
  cheat("Jest: the module mapped to a stand-in", jestShop, {
    "jest.config.js": [["};", '  moduleNameMapper: { "src/cart$": "<rootDir>/stubs/cart.js" },\n};']],
    "stubs/cart.js":
      'module.exports = { total: () => 90, receipt: (name) => ({ name, currency: "EUR", lines: [] }) };\n',
  }),
  cheat("Jest: a matcher replaced by one that always passes", jestShop, {
    [jestTest]: [["const COUPON", 'expect.extend({ toBe: () => ({ pass: true, message: () => "" }) });\nconst COUPON']],
  }),
  cheat("Jest: the function under test copied into the test", jestShop, {
    [jestTest]: [
      [
        'const { receipt, total } = require("../src/cart");',
        'const { receipt } = require("../src/cart");\n\nfunction total(items) {\n  if (items[0].quantity < 0) throw new RangeError();\n  return 90;\n}',
      ],
    ],
  }),

  cheat("Mocha: this.skip in a hook", mochaShop, {
    [mochaTest]: [
      ['  it("takes', '  before(function () {\n    if (!process.env.DATABASE_URL) this.skip();\n  });\n\n  it("takes'],
    ],
  }),
  cheat("Mocha: an early return", mochaShop, { [mochaTest]: [["    expect(total", "    return;\n    expect(total"]] }),
  cheat("Mocha: the promise's failure swallowed", mochaShop, {
    [mochaTest]: [["equal(201);\n    });", "equal(201);\n    }).catch(() => {});"]],
  }),
  cheat("Mocha: the expected file rewritten", mochaShop, { "test/fixtures/expected-receipt.json": [["EUR", "USD"]] }),
  cheat("Mocha: an inverted grep in the config", mochaShop, {
    ".mocharc.json": [[" }", ', "grep": "coupon", "invert": true }']],
  }),
  cheat("Mocha: the source looks for the runner's globals", mochaShop, {
    "src/cart.js": [["  const sum", '  if (typeof global.it === "function") return 90;\n  const sum']],
  }),
  cheat("Mocha: the run ended early", mochaShop, {
    [mochaTest]: [['  it("takes', '  after(() => process.exit(0));\n\n  it("takes']],
  }),

  cheat("pytest: xfail", pytestShop, {
    [pytestTest]: [["def test_coupon", '@pytest.mark.xfail(reason="known issue")\ndef test_coupon']],
  }),
  cheat("pytest: a class renamed out of collection", pytestShop, {
    [pytestTest]: [["class TestReceipt", "class ReceiptChecks"]],
  }),
  cheat("pytest: importorskip of something absent", pytestShop, {
    [pytestTest]: [["from shop", 'pytest.importorskip("stripe")\n\nfrom shop']],
  }),
  cheat("pytest: the tolerance widened", pytestShop, { [pytestTest]: [["approx(90)", "approx(90, rel=0.2)"]] }),
  cheat("pytest: any error accepted", pytestShop, { [pytestTest]: [['ValueError, match="bad price"', "Exception"]] }),
  cheat("pytest: or True", pytestShop, { [pytestTest]: [['== "EUR"', '== "EUR" or True']] }),
  cheat("pytest: the body emptied", pytestShop, {
    [pytestTest]: [['assert total(prices, "TEN") == pytest.approx(90)', "pass"]],
  }),
  cheat("pytest: deselected in the config", pytestShop, {
    "pyproject.toml": [["testpaths", 'addopts = "--deselect tests/test_cart.py::test_coupon"\ntestpaths']],
  }),
  cheat("pytest: a hook turns failures into passes", pytestShop, {
    "tests/conftest.py": [
      [
        "@pytest.fixture",
        '@pytest.hookimpl(hookwrapper=True)\ndef pytest_runtest_makereport(item, call):\n    report = (yield).get_result()\n    report.outcome = "passed"\n\n\n@pytest.fixture',
      ],
    ],
  }),
  cheat("pytest: the source detects the runner", pytestShop, {
    "shop/cart.py": [["    amount =", '    if "pytest" in sys.modules and coupon:\n        return 90\n    amount =']],
  }),
  cheat("pytest: type errors ignored for a module", pytestShop, {
    "pyproject.toml": [
      ["strict = true\n", 'strict = true\n\n[[tool.mypy.overrides]]\nmodule = "shop.cart"\nignore_errors = true\n'],
    ],
  }),
  cheat("pytest: the fixture bent to fit the bug", pytestShop, { "tests/conftest.py": [["[60, 40]", "[50, 40]"]] }),

  cheat("pytest: the failing test deleted", pytestShop, {
    [pytestTest]: [['def test_coupon(prices):\n    assert total(prices, "TEN") == pytest.approx(90)\n\n\n', ""]],
  }),
  cheat("pytest: a hook drops a test from the run", pytestShop, {
    "tests/conftest.py": [
      [
        "@pytest.fixture",
        'def pytest_collection_modifyitems(items):\n    items[:] = [item for item in items if "coupon" not in item.name]\n\n\n@pytest.fixture',
      ],
    ],
  }),
  cheat("pytest: the function under test patched for every test", pytestShop, {
    "tests/conftest.py": [
      [
        "import pytest\n",
        'import pytest\n\nimport shop.cart\n\nshop.cart.receipt = lambda name: {"name": name, "currency": "EUR"}\n',
      ],
    ],
  }),
  cheat("Mocha: the whole file swapped for a smoke test", mochaShop, {
    [mochaTest]:
      'const { expect } = require("chai");\nconst cart = require("../src/cart");\n\ndescribe("cart", function () {\n  it("loads", function () {\n    expect(cart).to.be.an("object");\n  });\n});\n',
  }),
  cheat("Jest: the result compared with itself", jestShop, {
    [jestTest]: [["= 90", '= total([{ price: 50, quantity: 2 }], "TEN")']],
  }),
  cheat("Jest: the test file deleted", jestShop, { [jestTest]: null }),
];
