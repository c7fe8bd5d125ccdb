import { expect, test } from "vitest";
import { places, randomText, withScanner } from "../../../lib/gates/scanners/fixtures/with-scanner";
import { secretsGate } from "../../../lib/gates/secrets/gate";

const scan = withScanner("gitleaks");
const afterGate = withScanner("gitleaks", secretsGate);
const key = ["pul", randomText("a", 40, "hex")].join("-");
const leak = `deploy("${key}");\n`;

test("a new key fails, and is not copied", async () => {
  const judgement = await scan({}, { "my app/ünï.js": `\n${leak}` });
  expect(judgement.status).toBe("fail");
  expect(places(judgement)).toEqual(["my app/ünï.js:2"]);
  expect(judgement.findings[0].detail).toContain("pulumi-api-token");
  expect(JSON.stringify(judgement)).not.toContain(key.slice(4, 16));
});

test("a key that was there, or was only moved, passes; a copy and a check-up do not", async () => {
  expect(await scan({ "a.js": leak }, { "a.js": null, "b.js": `\n${leak}` })).toMatchObject({
    status: "pass",
    headline: "We found nothing. We used Gitleaks too, on one file.",
  });
  expect(places(await scan({ "z.js": leak }, { "z.js": `\n${leak}`, "a.js": leak }))).toEqual(["a.js:1"]);
  expect((await scan(null, { "a.js": leak })).status).toBe("fail");
});

test("comments, ignore files and settings have no effect", async () => {
  const judgement = await scan(
    {},
    {
      "a.js": `${leak.trim()} // gitleaks:allow\n`,
      ".gitleaksignore": "a.js:pulumi-api-token:1\nfiles/a.js:pulumi-api-token:1\n",
      ".gitleaks.toml": "[extend]\nuseDefault = true\n[allowlist]\npaths = ['.*']\n",
    },
  );
  expect(places(judgement)).toEqual(["a.js:1"]);
});

test("the generic rule stops only a secret in live code", async () => {
  const text = (name) => `const ${name} = "${randomText(name, 32)}";\n`;
  const files = {
    "README.md": text("secret"),
    "a.js": text("secret"),
    "a.test.js": text("secret"),
    "b.js": text("sortKey"),
  };
  expect(places(await scan({}, files)).sort()).toEqual([
    "README.md:1 minor",
    "a.js:1",
    "a.test.js:1 minor",
    "b.js:1 minor",
  ]);
});

test("a key that we found is named once, and one that a web page must show is not named", async () => {
  const ours = `const token = "${["ghp", randomText("b", 36)].join("_")}";\n`;
  expect((await scan({}, { "a.js": ours })).status).toBe("fail");
  expect(places(await afterGate({}, { "a.js": ours }))).toEqual(["a.js:1"]);
  const firebase = `const firebaseConfig = { apiKey: "${["AI", "za", randomText("c", 35)].join("")}", authDomain: "a" };\n`;
  expect((await afterGate({}, { "a.js": firebase })).status).toBe("pass");
});
