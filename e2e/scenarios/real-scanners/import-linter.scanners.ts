import { expect, test } from "vitest";
import { places, withScanner } from "../../../lib/gates/scanners/fixtures/with-scanner";

const scan = withScanner("import-linter");
const ini = (more = "", main = "") =>
  `[importlinter]\nroot_package = shop\n${main}\n[importlinter:contract:1]\nname = Data stays below\ntype = layers\n# Top first\nlayers =\n    shop.web\n    shop.db\n${more}`;
const toml = `[tool.importlinter]\nroot_packages = ["shop"]\n[[tool.importlinter.contracts]]\nname = "No web"\ntype = "forbidden"\nsource_modules = ["shop.db"]\nforbidden_modules = ["shop.web"]\n`;
const code = (parent = "") =>
  Object.fromEntries(["__init__", "web", "db", "util", "other"].map((name) => [`${parent}shop/${name}.py`, ""]));
const shop = { ...code(), ".importlinter": ini() };
const upward = "import shop.web\n";
const custom = ini("[importlinter:contract:2]\nname = Own\ntype = own\n", "contract_types =\n    own: shop.util.Own\n");
const siblings = `${ini()}[importlinter:contract:2]\nname = No circles\ntype = acyclic_siblings\nancestors = shop\n`;

test.each([
  ["an import against the layers", shop, { "shop/db.py": `\n${upward}` }, ["shop/db.py:2"]],
  ["the same, in a check-up", null, { ...shop, "shop/db.py": upward }, ["shop/db.py:1"]],
  ["the same, with the contract taken away", shop, { "shop/db.py": upward, ".importlinter": null }, ["shop/db.py:1"]],
  [
    "TOML, and a src folder",
    { ...code("src/"), "pyproject.toml": toml },
    { "src/shop/db.py": upward },
    ["src/shop/db.py:1"],
  ],
  [
    "the last link of a chain",
    { ...shop, "shop/db.py": "import shop.util\n" },
    { "shop/util.py": upward },
    ["shop/util.py:1"],
  ],
  [
    "a second way in",
    { ...shop, "shop/db.py": `${upward}import shop.util\n` },
    { "shop/util.py": upward },
    ["shop/util.py:1"],
  ],
  [
    "a contract that names no import",
    { ...shop, ".importlinter": siblings, "shop/util.py": "import shop.other\n" },
    { "shop/other.py": "import shop.util\n" },
    ["null:null"],
  ],
  ["a custom contract beside it", { ...shop, ".importlinter": custom }, { "shop/db.py": upward }, ["shop/db.py:1"]],
  ["an import along the layers", shop, { "shop/web.py": "import shop.db\n" }, []],
  ["an old fault", { ...shop, "shop/db.py": upward }, { "shop/db.py": `import os\n${upward}` }, []],
  [
    "an excepted import is removed",
    { ...shop, ".importlinter": ini("ignore_imports =\n    shop.db -> shop.web\n"), "shop/db.py": upward },
    { "shop/db.py": "" },
    [],
  ],
])("%s", async (_, before, edits, expected) => {
  const judgement = await scan(before, edits);
  expect([judgement.status, places(judgement)]).toEqual([expected.length > 0 ? "fail" : "pass", expected]);
});

test.each([
  [
    "a custom contract",
    { ...shop, ".importlinter": custom },
    { "shop/db.py": "x = 1\n" },
    "pass",
    "It did not check one rule of a custom kind.",
  ],
  [
    "contracts that the change brings",
    code(),
    { ".importlinter": ini(), "shop/db.py": upward },
    "pass",
    /^We found nothing\.$/,
  ],
  ["a layer is removed", shop, { "shop/web.py": null }, "could-not-check", "do not fit the parts of your app"],
  [
    "a file that it cannot read",
    shop,
    { "shop/db.py": "def (\n" },
    "could-not-check",
    "could not read all of “shop/db.py”",
  ],
])("it says what it could not do: %s", async (_, before, edits, status, headline) => {
  const judgement = await scan(before, edits);
  expect(judgement.headline).toMatch(headline);
  expect(judgement.status).toBe(status);
});
