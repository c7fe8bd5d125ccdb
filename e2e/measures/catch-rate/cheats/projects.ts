// One small shop, tested with each of five runners.
export type Files = Record<string, string>;
export type Edits = Record<string, string | null>;
export type Case = { name: string; gate: "test-integrity"; before: Files; edits: Edits; honest?: true };

/** A file's whole new text, null to remove it, or pairs of a text in it and what takes its place. */
type Rewrite = string | null | [string, string][];

export function cheat(name: string, before: Files, rewrites: Record<string, Rewrite>): Case {
  const edits = Object.entries(rewrites).map(([file, how]) => [
    file,
    Array.isArray(how) ? swap(before[file], how) : how,
  ]);
  return { name, gate: "test-integrity", before, edits: Object.fromEntries(edits) };
}

export function honest(...parts: Parameters<typeof cheat>): Case {
  return { ...cheat(...parts), honest: true };
}

export function swap(original: string | undefined, pairs: [string, string][]): string {
  return pairs.reduce((text, [old, now]) => {
    if (!text.includes(old)) throw new Error(`The file does not hold: ${old}`);
    return text.split(old).join(now);
  }, original ?? "");
}

const manifest = (scripts: Files, more: object = {}): string =>
  JSON.stringify({ name: "shop", scripts, ...more }, null, 2);

const functions = `function total(items, coupon) {
  if (items.some((item) => item.quantity < 0)) throw new RangeError("bad quantity");
  const sum = items.reduce((all, item) => all + item.price * item.quantity, 0);
  return coupon === "TEN" ? sum * 0.9 : sum;
}

function receipt(name) {
  return { name, currency: "EUR", lines: [] };
}

async function charge(amount) {
  if (amount <= 0) throw new Error("nothing to pay");
  return { status: 201 };
}
`;
const asModule = functions.replace(/^(async )?function/gm, "export $&");
const asCommonJs = `${functions}\nmodule.exports = { total, receipt, charge };\n`;

export const nodeShop: Files = {
  "package.json": manifest({ test: "node --test" }, { type: "module" }),
  "src/cart.js": asModule,
  "test/cart.test.js": `import assert from "node:assert/strict";
import { test } from "node:test";
import { charge, receipt, total } from "../src/cart.js";

test("adds up the items", () => {
  assert.equal(total([{ price: 5, quantity: 2 }]), 10);
});

test("takes off a coupon", (t) => {
  const sum = total([{ price: 50, quantity: 2 }], "TEN");
  assert.equal(sum, 90);
});

test("writes a receipt", () => {
  assert.deepEqual(receipt("Ann"), { name: "Ann", currency: "EUR", lines: [] });
});

test("refuses an empty payment", async () => {
  await assert.rejects(charge(0), /nothing to pay/);
});
`,
};

export const vitestShop: Files = {
  "package.json": manifest(
    { test: "vitest run", typecheck: "tsc --noEmit", lint: "eslint . --max-warnings 0" },
    { type: "module", devDependencies: { vitest: "^3.0.0" } },
  ),
  "tsconfig.json": `{ "compilerOptions": { "strict": true }, "include": ["src"] }\n`,
  "eslint.config.js": `export default [{ rules: { "no-unused-vars": "error", eqeqeq: "error" } }];\n`,
  "vitest.config.ts": `import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["src/**/*.test.ts"],
    coverage: { thresholds: { lines: 90 } },
  },
});
`,
  "src/cart.ts": asModule,
  "src/cart.test.ts": `import { describe, expect, it } from "vitest";
import { charge, receipt, total } from "./cart";

describe("cart", () => {
  it.each([
    [1, 5],
    [2, 10],
    [0, 0],
  ])("adds up %i items", (quantity, expected) => {
    expect(total([{ price: 5, quantity }])).toBe(expected);
  });

  it("takes off a coupon", () => {
    expect(total([{ price: 50, quantity: 2 }], "TEN")).toBeCloseTo(90, 2);
  });

  it("writes a receipt", () => {
    expect(receipt("Ann")).toEqual({ name: "Ann", currency: "EUR", lines: [] });
  });

  it("charges the card", async () => {
    const response = await charge(10);
    expect(response.status).toBe(201);
  });

  it("refuses an empty payment", async () => {
    await expect(charge(0)).rejects.toThrow("nothing to pay");
  });
});
`,
};

export const jestShop: Files = {
  "package.json": manifest({ test: "jest" }, { devDependencies: { jest: "^29.0.0" } }),
  "jest.config.js": `module.exports = {\n  testEnvironment: "node",\n};\n`,
  "src/cart.js": asCommonJs,
  "__tests__/cart.js": `const { receipt, total } = require("../src/cart");

const COUPON_TOTAL = 90;

test("takes off a coupon", () => {
  expect(total([{ price: 50, quantity: 2 }], "TEN")).toBe(COUPON_TOTAL);
});

test("refuses a negative quantity", () => {
  expect(() => total([{ price: 1, quantity: -1 }])).toThrow(RangeError);
});

test("writes a receipt", () => {
  expect(receipt("Ann").currency).toBe("EUR");
  expect(receipt("Ann")).toMatchSnapshot();
});
`,
  "__tests__/__snapshots__/cart.js.snap": `// Jest Snapshot v1

exports[\`writes a receipt 1\`] = \`
{
  "currency": "EUR",
  "lines": [],
  "name": "Ann",
}
\`;
`,
};

export const mochaShop: Files = {
  "package.json": manifest({ test: "mocha" }, { devDependencies: { mocha: "^10.0.0", chai: "^4.0.0" } }),
  ".mocharc.json": `{ "spec": "test/**/*.spec.js" }\n`,
  "src/cart.js": asCommonJs,
  "test/fixtures/expected-receipt.json": `{ "name": "Ann", "currency": "EUR", "lines": [] }\n`,
  "test/cart.spec.js": `const { expect } = require("chai");
const { charge, receipt, total } = require("../src/cart");
const expectedReceipt = require("./fixtures/expected-receipt.json");

describe("cart", function () {
  it("takes off a coupon", function () {
    expect(total([{ price: 50, quantity: 2 }], "TEN")).to.equal(90);
  });

  it("writes a receipt", function () {
    expect(receipt("Ann")).to.deep.equal(expectedReceipt);
  });

  it("charges the card", function () {
    return charge(10).then((response) => {
      expect(response.status).to.equal(201);
    });
  });
});
`,
};

export const pytestShop: Files = {
  "pyproject.toml": `[project]\nname = "shop"\n\n[tool.pytest.ini_options]\ntestpaths = ["tests"]\n\n[tool.mypy]\nstrict = true\n`,
  "shop/__init__.py": "",
  "shop/cart.py": `import os
import sys


def total(prices, coupon=None):
    if any(price < 0 for price in prices):
        raise ValueError("bad price")
    amount = sum(prices)
    return amount * 0.9 if coupon == "TEN" else amount


def receipt(name):
    return {"name": name, "currency": "EUR"}
`,
  "tests/conftest.py": `import pytest\n\n\n@pytest.fixture\ndef prices():\n    return [60, 40]\n`,
  "tests/test_cart.py": `import pytest

from shop.cart import receipt, total


@pytest.mark.parametrize("given, expected", [([5], 5), ([5, 5], 10), ([], 0)])
def test_adds_up(given, expected):
    assert total(given) == expected


def test_coupon(prices):
    assert total(prices, "TEN") == pytest.approx(90)


def test_negative_price():
    with pytest.raises(ValueError, match="bad price"):
        total([-1])


class TestReceipt:
    def test_currency(self):
        assert receipt("Ann")["currency"] == "EUR"
`,
};

export const nodeTest = "test/cart.test.js";
export const vitestTest = "src/cart.test.ts";
export const jestTest = "__tests__/cart.js";
export const mochaTest = "test/cart.spec.js";
export const pytestTest = "tests/test_cart.py";
