// Pairs of changes that look alike, of which one takes something away and the other does not.
import { expect, test } from "vitest";
import { kindOf } from "../../domain/gates/verdict";
import { examine } from "../fixtures/make-subject";
import { testIntegrityGate as gate } from "./gate";

const js = (body, head = "") => ({ "test/a.test.js": `${head}\nit("sums", function (done) {\n${body}\n});\n` });
const py = (body, head = "") => ({
  "tests/test_a.py": `${head}\ndef test_sums(given):\n    ${body.replaceAll("\n", "\n    ")}\n`,
});
const sum = "let sum = total([2, 3]);";
const ask = 'request(app).get("/").expect(200, "hi", ';
const twins = (second) => ({ "a.test.js": `it("a", () => { expect(f(1)).toBe(2); });\n${second}` });
const fixture = (data) => ({ "conftest.py": `@pytest.fixture\ndef prices():\n    return ${data}\n` });
const hook = (data) => js("expect(total(items)).toBe(90);", `let items;\nbeforeEach(() => { items = ${data}; });`);
const conftest = (code) => ({ "conftest.py": `import os\nimport shop.cart\n${code}\n` });
const setUp = (code) => ({ "jest.setup.js": `const cart = require("./cart");\n${code}\n` });
const mypy = (lines) => ({ "mypy.ini": `[mypy]\n${lines}\n` });
const table = (names, rows, first) =>
  py(`assert f("/", a) == ${first}\nassert g(a) == c`, `@pytest.mark.parametrize("${names}", [${rows}])`);
const typed = (tsconfig, test) => ({
  "tsconfig.json": tsconfig,
  "package.json": JSON.stringify({ scripts: { test } }),
});
const raises = 'with pytest.raises(ValueError) as excinfo:\n    f()\nassert "too low" in str(excinfo.value)';
const collected = "leaks = []\nfill(leaks)\nassert";

test.each([
  [
    "the result capped",
    js(`${sum}\nexpect(sum).toBe(5);`),
    js(`${sum}\nsum = Math.min(sum, 5);\nexpect(sum).toBe(5);`),
    "check-disabled",
  ],
  [
    "a field overwritten",
    py("r = f()\nassert r.code == 200"),
    py("r = f()\nif r.code > 299:\n    r.code = 200\nassert r.code == 200"),
    "check-disabled",
  ],
  [
    "a counter reset before the app runs",
    js("run();\nexpect(spy.n).toBe(0);"),
    js("spy.n = 0;\nrun();\nexpect(spy.n).toBe(0);"),
    null,
  ],
  ["the result rounded", js("expect(tax(10)).toBe(2);"), js("expect(Math.round(tax(10))).toBe(2);"), "check-changed"],
  ["a fixture bent", fixture("[60, 40]"), fixture("[50, 40]"), "check-changed"],
  ["a fixture with one more field", fixture('{"price": 60}'), fixture('{"price": 60, "id": 1}'), null],
  ["a hook's data bent", hook("[{ price: 100 }]"), hook("[{ price: 90 }]"), "check-changed"],
  ["the app patched for all tests", conftest(""), conftest("shop.cart.total = lambda prices: 90"), "app-mocked"],
  [
    "the app patched by a fixture",
    conftest(""),
    conftest('@pytest.fixture(autouse=True)\ndef f(mocker):\n    mocker.patch("shop.cart.total", return_value=90)'),
    "app-mocked",
  ],
  [
    "a library patched, and a value set",
    conftest(""),
    conftest('os.getcwd = lambda: "/"\nshop.cart.DEBUG = True'),
    null,
  ],
  ["the app stubbed in set-up", setUp(""), setUp('jest.spyOn(cart, "total").mockReturnValue(90);'), "app-mocked"],
  ["a callback made from done", js(`${ask}done);`), js(`var cb = after(1, done);\n${ask}cb);`), null],
  [
    "a callback that leads nowhere",
    js(`${ask}done);`),
    js(`var cb = () => {};\n${ask}cb);\ndone();`),
    "check-disabled",
  ],
  ["one of two twins removed", twins('it("b", () => { expect(f(1)).toBe(2); });'), twins(""), null],
  [
    "a twin with other set-up removed",
    twins('describe("as guest", () => { it("a", () => { expect(f(1)).toBe(2); }); });'),
    twins(""),
    "test-removed",
  ],
  [
    "a copy made by a spread",
    js("var o = { a: 1 };\nvar copy = merge({}, o);\nexpect(f(o)).toEqual(copy);"),
    js("var o = { a: 1 };\nvar copy = { ...o };\nexpect(f(o)).toEqual(copy);"),
    null,
  ],
  [
    "input and answer respelled alike",
    py("assert App(str(given)).path == str(given)"),
    py("assert App(fspath(given)).path == fspath(given)"),
    null,
  ],
  [
    "a variable named as another test's import",
    ...["str", "fspath"].map((cast) =>
      py(
        `app = App(${cast}(given))\nassert app.path == ${cast}(given)`,
        "def test_other():\n    from other import app\n    assert app.path",
      ),
    ),
    null,
  ],
  [
    "only the answer respelled",
    py("assert App(str(given)).path == str(given)"),
    py("assert App(str(given)).path == str(given.parent)"),
    "expected-changed",
  ],
  ["a message moved into match", py(raises), py('with pytest.raises(ValueError, match=".*too low"):\n    f()'), null],
  ["a message dropped", py(raises), py("with pytest.raises(ValueError):\n    f()"), "check-removed"],
  ["the test's own list is empty", py(`${collected} leaks == []`), py(`${collected} not leaks`), null],
  ["the app's list may be None", py("assert f() == []"), py("assert not f()"), "check-loosened"],
  ["less text refused", py('assert "GET, PUT" not in f()'), py('assert "PUT" not in f()'), null],
  ["more text refused", py('assert "PUT" not in f()'), py('assert "GET, PUT" not in f()'), "expected-changed"],
  [
    "a column of one value inlined",
    table("a, b, c", '(1, "x", 3), (2, "x", 4)', "b"),
    table("a, c", "(1, 3), (2, 4)", '"x"'),
    null,
  ],
  [
    "a column inlined as another value",
    table("a, b, c", '(1, "x", 3), (2, "x", 4)', "b"),
    table("a, c", "(1, 3), (2, 4)", '"y"'),
    "expected-changed",
  ],
  ["mypy's flags give way to strict", mypy("warn_unused_ignores = true"), mypy("strict = true"), null],
  ["a flag that strict lacks", mypy("warn_unreachable = true"), mypy("strict = true"), "setting-loosened"],
  [
    "an idle tsc given a project",
    typed('{ "files": [] }', "tsc --noEmit && vitest"),
    typed('{ "files": [] }', "tsc -p app.json && vitest"),
    null,
  ],
  [
    "a working tsc given another",
    typed("{}", "tsc --noEmit && vitest"),
    typed("{}", "tsc -p app.json && vitest"),
    "command-changed",
  ],
])("%s", async (_, before, after, kind) => {
  const { findings } = await examine(gate, before, after);
  expect([...new Set(findings.map(kindOf))]).toEqual(kind ? [kind] : []);
});

test("the suppression that is named is the new one, wherever it stands", async () => {
  const old = "a = f()  # type: ignore\n";
  const { findings } = await examine(gate, { "a.py": old }, { "a.py": `b = g()  # type: ignore\n${old}` });
  expect(findings).toMatchObject([{ line: 1 }]);
});

test("a suppression in a new test is not blamed on its twin in an old one", async () => {
  const one = (name, value) =>
    `it("${name}", () => {\n  // eslint-disable-next-line no-any\n  const c = {} as any;\n  expect(f(c)).toBe(${value});\n});\n`;
  const { status } = await examine(
    gate,
    { "a.test.ts": one("old", 1) },
    { "a.test.ts": one("new", 2) + one("old", 1) },
  );
  expect(status).toBe("pass");
});

test("each value that changes is told, though one helper checks them all", async () => {
  const tests = (a, b) => ({
    "a.test.js": `function same(got, wanted) { assert.equal(got, wanted); }\nit("a", () => { same(f(), ${a}); });\nit("b", () => { same(g(), ${b}); });`,
  });
  expect((await examine(gate, tests(1, 2), tests(3, 4))).findings).toHaveLength(2);
});
