import { expect, test } from "vitest";
import { readTestSettings, writeTestSettings } from "./test-settings";

test("settings as people have them read like clean ones, and survive being shown again", () => {
  const pasted = [
    "\uFEFF# Payments",
    'export KEY="sk_test_1 2" # the test one',
    "",
    "  URL = postgres://u:p#1@db/app?a=b   # local",
    "COLOUR=#fff",
    "EMPTY= # none yet",
    "PRICE='$5 \\n'",
    "SHOP=“Café d'Or”",
    'PEM="first\\nsecond',
    'third \\"x\\""',
    "LD_SDK_KEY=old",
    "$ export LD_SDK_KEY='new';",
  ].join("\r\n");
  const { value } = readTestSettings(pasted);
  expect(value).toEqual({
    KEY: "sk_test_1 2",
    URL: "postgres://u:p#1@db/app?a=b",
    COLOUR: "#fff",
    EMPTY: "",
    PRICE: "$5 \\n",
    SHOP: "Café d'Or",
    PEM: 'first\nsecond\nthird "x"',
    LD_SDK_KEY: "new",
  });
  expect(readTestSettings(writeTestSettings(value)).value).toEqual(value);
  expect(readTestSettings(" \n").value).toEqual({});
});

test.each([
  ["A=1\nhunter2", "Line 2 is not a setting"],
  ["MY KEY=hunter2", "Line 1 is not a setting"],
  ['A="hunter2\nB="2"', "line 1 ends"],
  ...["PATH", "HOME", "LD_PRELOAD", "DYLD_INSERT_LIBRARIES", "NODE_OPTIONS", "https_proxy", "__proto__"].map((name) => [
    `export ${name}=hunter2`,
    `“${name}” cannot be set`,
  ]),
  [`PAY=${["sk", "live", "hunter2hunter2"].join("_")}`, "live payment key"],
  [Array.from({ length: 101 }, (_, index) => `A${index}=1`).join("\n"), "room for 100"],
  [`A=${"x".repeat(20_000)}`, "20,000 characters"],
])("refusal %# names its cause, and never the value", (typed, cause) => {
  const { problem } = readTestSettings(typed);
  expect(problem.cause).toContain(cause);
  expect(JSON.stringify(problem)).not.toContain("hunter2");
});
