import { expect, test } from "vitest";
import { places, withScanner } from "../../../lib/gates/scanners/fixtures/with-scanner";

const scan = withScanner("vulture");
const main = { "main.py": "from shop import total\ntotal(1)\n" };
const total = "def total(x):\n    return x\n";
const settings = '[tool.vulture]\nexclude = ["*.py"]\n';

test.each([
  [
    "code after a return",
    main,
    { "shop.py": `${total}    print(x)  # noqa\n`, "pyproject.toml": settings },
    "fail",
    ["shop.py:3"],
  ],
  ["the same, in a check-up", null, { ...main, "shop.py": `${total}    print(x)\n` }, "fail", ["shop.py:3"]],
  [
    "the same, but old",
    { ...main, "shop.py": `${total}    print(x)\n` },
    { "shop.py": `\n${total}    print(x)\n` },
    "pass",
    [],
  ],
  [
    "guesses",
    main,
    { "shop.py": `import os\n${total}def spare(): pass\n` },
    "warn",
    ["shop.py:1 minor", "shop.py:4 minor"],
  ],
  ["a use in a file that did not change", main, { "shop.py": total }, "pass", []],
  [
    "an unused argument, and an empty generator",
    main,
    { "shop.py": "def total(x):\n    return\n    yield\n" },
    "pass",
    [],
  ],
  ["a route", main, { "shop.py": `${total}@app.get("/")\ndef home(): pass\n` }, "pass", []],
  ["a comment that looks like a type", main, { "shop.py": `# type: of shop\n${total}` }, "pass", []],
  ["a file that it cannot read", main, { "shop.py": "def (\n" }, "could-not-check", ["shop.py:null"]],
  ["such a file that did not change", { ...main, "old.py": "print 1\n" }, { "shop.py": total }, "pass", []],
])("%s", async (_, before, edits, status, expected) => {
  const judgement = await scan(before, edits);
  expect([judgement.status, places(judgement)]).toEqual([status, expected]);
});
