import { expect, test } from "vitest";
import { parseScript } from "../../../analysis/syntax/parse-script";
import { makeSubject } from "../../../gates/fixtures/make-subject";
import { changedLogic, deliberateBreaks } from "./deliberate-breaks";

async function breaksOf(path, before, after) {
  const { change } = await makeSubject(before === null ? {} : { [path]: before }, { [path]: after });
  return deliberateBreaks(changedLogic(change)).map((broken) => broken.get(path));
}

const old = "export function total(prices) {\n  return prices.length;\n}\n";

test.each([
  ["new words", "a.js", 'export const title = () => "Shop";', "export const title = () => 'Café';"],
  ["a new number", "a.py", "def fee():\n    return 6\n", "def fee():\n    return 7  # raised\n"],
  ["new layout", "a.ts", "export const f = (a, b) => a + b;", "export const f = (\n  a,\n  b,\n) => a + b"],
  ["a page", "index.html", "<h1>Hi</h1>", "<h1>Hi</h1><script>go(1 + 2)</script>"],
  ["data", "prices.json", "{}", '{"loaf": 8}'],
  ["a test", "test/a.test.js", null, "if (a) { go(); }"],
])("%s is nothing to break", async (_, path, before, after) => {
  expect(await breaksOf(path, before, after)).toEqual([]);
});

test("only the new logic is broken, and every name stays", async () => {
  const added = "// £ é 🙂\nexport const memberPrice = (price) => (price > 50 ? price - 10 : price);\n";
  const breaks = await breaksOf("a.js", old, old + added);
  expect(breaks[0]).toBe(`${old}// £ é 🙂\nexport const memberPrice = (price) => undefined;\n`);
  expect(breaks.some((text) => text.includes("(!(price > 50))"))).toBe(true);
  expect(breaks.some((text) => text.includes("price + 10"))).toBe(true);
  for (const text of breaks) {
    expect(text).toContain(old);
    expect(text).toContain("export const memberPrice = (price) =>");
  }
});

test("every broken script still parses, and still finds its modules and exports", async () => {
  const source = `"use client";
import { a } from "./a.js";
const b = require("./b.js");
export default function Page({ items }: Props) {
  if (!items) throw new Error("none");
  for (let i = 0; i < 3; i++) log(\`row \${i}\`);
  return <ul className="list">{items.map((item) => <li key={item.id}>Item {item.on && true}</li>)}</ul>;
}
module.exports = { Page };
`;
  const breaks = await breaksOf("a.tsx", null, source);
  expect(breaks.length).toBeGreaterThan(6);
  for (const text of breaks) {
    expect(parseScript({ path: "a.tsx", text })).toEqual([]);
    for (const kept of ['"./a.js"', 'require("./b.js")', "module.exports =", "i < "]) expect(text).toContain(kept);
  }
});

test("Python is broken in its own terms", async () => {
  const before = "def pay(order):\n    return order.total\n";
  const after =
    "@login_required\ndef pay(order):\n    if order.total < 0:\n        raise ValueError()\n    return order.total\n";
  const breaks = await breaksOf("shop.py", before, after);
  for (const broken of ["if not (order.total < 0):", "        pass\n", "@(lambda decorated: decorated)", ">= 0"])
    expect(breaks.some((text) => text.includes(broken))).toBe(true);
  expect(breaks.every((text) => text.includes("return order.total"))).toBe(true);
});
