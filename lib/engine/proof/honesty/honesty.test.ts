import { expect, test } from "vitest";
import { newCriterion } from "../../../domain/goals/criterion";
import { fakedServices } from "./faked-services";
import { onOldCode } from "./red-for-the-right-reason";

const outcomeOf = (path, content, excerpt) => {
  const criterion = newCriterion(1, "", {
    kind: "command",
    author: "tester",
    command: ["x"],
    files: [{ path, content }],
  });
  return onOldCode(criterion, { outcome: "red", excerpt }, [], "Add a discount, worked out by priceAfter").outcome;
};

test.each([
  [
    "test/a.test.js",
    'import "./help.js"',
    "Error [ERR_MODULE_NOT_FOUND]: Cannot find module 'test/help.js' imported from test/a.test.js",
  ],
  ["test/a.test.js", 'require("./help")', "Error: Cannot find module './help'\nRequire stack:"],
  ["test/a.test.js", 'import "supertest"', "Cannot find package 'supertest' imported from test/a.test.js"],
  ["test/a.test.js", 'require("supertest")', "Error: Cannot find module 'supertest'"],
  ["test/a.test.ts", 'import "./fake"', 'Error: Failed to resolve import "./fake" from "test/a.test.ts".'],
  ["checks/a.mjs", "", "Error: ENOENT: no such file or directory, open 'checks/sample.csv'"],
  ["checks/a.mjs", "", "file://checks/a.mjs:2\nassert(1)\nReferenceError: assert is not defined"],
  ["checks/a.mjs", "", "checks/a.mjs:3\n}\nSyntaxError: Unexpected token '}'"],
  ["tests/test_a.py", "", "E   ModuleNotFoundError: No module named 'tests.helpers'"],
  [
    "tests/test_a.py",
    "import freezegun\nfreezegun.freeze_time()",
    "E   ModuleNotFoundError: No module named 'helpers'",
  ],
  ["tests/test_a.py", "", "File \"tests/test_a.py\", line 3, in <module>\nNameError: name 'json' is not defined"],
])("%s is broken, and not red, when it dies of its own fault: %j, %j", (path, content, output) => {
  expect(outcomeOf(path, content, output)).toBe("could-not-check");
});

test.each([
  ["test/a.test.js", 'import "../src/sale.js"', "Cannot find module 'src/sale.js' imported from test/a.test.js"],
  ["test/a.test.js", 'require("../src/sale")', "Error: Cannot find module '../src/sale'"],
  ["test/a.test.ts", 'import "@/lib/sale"', "Error: Cannot find package '@/lib/sale' imported from test/a.test.ts"],
  [
    "test/a.test.js",
    "",
    "test/a.test.js:1\nSyntaxError: The requested module '../a.js' does not provide an export named 'sale'",
  ],
  [
    "test/a.test.js",
    "",
    "ReferenceError: total is not defined\n at basket (src/basket.js:4:2)\n at test/a.test.js:3:1",
  ],
  ["test/a.test.js", "", "test/a.test.js:3\nReferenceError: priceAfter is not defined"],
  ["checks/a.mjs", "", "Error: ENOENT: no such file or directory, open 'hours.html'"],
  ["checks/a.mjs", 'read("./hours.html")', "Error: ENOENT: no such file or directory, open './hours.html'"],
  ["tests/test_a.py", "from shop.sale import off", "E   ModuleNotFoundError: No module named 'shop.sale'"],
])("%s is red when the app lacks what it asks for: %j, %j", (path, content, output) => {
  expect(outcomeOf(path, content, output)).toBe("red");
});

test("a set-up that fails on the old code is red only for want of what the goal adds", () => {
  const criterion = newCriterion(2, "", { kind: "steps", author: "tester", steps: ['Start with "a full class"'] });
  const cause =
    "The set-up “a full class” stopped at its step 2. There is no button or link called “Book” on the page.";
  const run = { outcome: "could-not-check", excerpt: "", cause, setUpFailed: true };
  const other = { outcome: "red", stoppedAt: { sentence: "There is no button or link called “Book” on the page." } };
  expect(onOldCode(criterion, run, [], "A full class has a waiting list")).toEqual({
    outcome: "could-not-check",
    excerpt: "",
    cause,
  });
  expect(onOldCode(criterion, run, [], "People can book, and then wait").outcome).toBe("red");
  expect(onOldCode(criterion, run, [other], "Places are limited").outcome).toBe("red");
});

test.each([
  ['vi.mock("stripe")', [], ["Stripe"]],
  ["const fake = createServer(answer); env.STRIPE_API_BASE = url; // stripe", [], ["Stripe"]],
  ['with patch("smtplib.SMTP") as sent:', [], ["mail"]],
  ["globalThis.fetch = async () => reply", [], ["an outside service"]],
  ["run()", ["stripe", "The weather service"], ["stripe", "The weather service"]],
  ['expect(row).toHaveClass("striped"); const onClick = vi.fn()', [], []],
  ['expect(page).toContain("Pay with Stripe")', [], []],
])("a check that holds %j, and declares %j, fakes %j", (content, declared, expected) => {
  expect(fakedServices([{ path: "test/a.test.js", content }], declared)).toEqual(expected);
});
