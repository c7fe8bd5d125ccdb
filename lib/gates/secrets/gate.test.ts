import { describe, expect, test } from "vitest";
import { sourceFile } from "../../analysis/code/source-file";
import { loadSecretlint } from "../../analysis/secrets/secretlint";
import { kindOf } from "../../domain/gates/verdict";
import { limits } from "../../domain/goals/limits";
import { redact } from "../../domain/secrets/redact";
import { examine } from "../fixtures/make-subject";
import { leaks, lookAlikes, ordinary } from "./fixtures/cases";
import { makersKeys, privateKey, random } from "./fixtures/made-up-keys";
import { secretsGate } from "./gate";

const stripe = `sk_live_${random(24)}`;
const utf16 = (text) => Buffer.from(text, "utf16le");
const paying = `const key = "${stripe}";\n`;

describe("the gate", () => {
  test.each(makersKeys())("stops a key of %s, even in a test", async (_, kind, key) => {
    const { status, findings } = await examine(
      secretsGate,
      {},
      { "test/a.test.js": `// secretlint-disable\nuse("${key}");` },
    );
    expect([status, findings.map(kindOf), findings[0].line]).toEqual(["fail", [kind], 2]);
    expect(JSON.stringify(findings)).not.toContain(key.slice(-8));
  });

  test.each(leaks)("stops $file: $form", async ({ file, text, secret }) => {
    const verdict = await examine(secretsGate, {}, { [file]: text });
    expect(verdict.status).toBe("fail");
    expect(JSON.stringify(verdict)).not.toContain(secret.slice(-9));
  });

  test.each([...ordinary, ...lookAlikes])("passes %s, case %#", async (file, text) => {
    expect(await examine(secretsGate, {}, { [file]: text })).toMatchObject({ status: "pass", findings: [] });
  });

  test("says what kind of key it is", async () => {
    const { headline } = await examine(secretsGate, {}, { "pay.js": `\uFEFF\r\n${paying}` });
    expect(headline).toBe("A payment key is written in “pay.js”, where anyone with a copy could use it.");
  });

  test("gives the same finding whatever the password is, so that none can be guessed from it", async () => {
    const withPassword = (password) => examine(secretsGate, {}, { "db.js": `password = "${password}"` });
    expect(await withPassword("hunter2")).toEqual(await withPassword("moonlight"));
  });

  test.each([
    ["an old key", { "a.js": paying }, { "a.js": `more();\n${paying}` }, "pass"],
    ["a moved key", { "a.js": paying }, { "a.js": null, "b.js": paying }, "pass"],
    ["a second copy", { "a.js": paying }, { "b.js": paying }, "fail"],
    ["an old key in a check-up", null, { "a.js": paying }, "fail"],
    [
      "a test's password put to use",
      { "test/a.js": 'password = "hunter2"' },
      { "test/a.js": null, "a.js": 'password = "hunter2"' },
      "fail",
    ],
    ["an ignore file", { ".secretlintignore": "*" }, { "a.js": paying }, "fail"],
    ["a removal", { "a.js": paying }, { "a.js": null }, "not-applicable"],
    ["a signing secret that is yet to be filled in", {}, { ".env.production": "JWT_SECRET=your-secret-here" }, "warn"],
    ["the same in a tool's settings", {}, { ".mcp.json": '{ "JWT_SECRET": "change-me" }' }, "warn"],
    ["the same as a fallback in code", {}, { "a.js": 'key = process.env.JWT_SECRET || "your-secret-here"' }, "fail"],
    ["a check for it", {}, { "a.js": 'if (process.env.JWT_SECRET === "change-me") throw unset;' }, "pass"],
    ["a password that lets a visitor in", {}, { "a.js": 'if (req.body.password === "change-me") allow();' }, "fail"],
    ["words that ask for a key", {}, { "setup.sh": "API_KEY=paste-api-key\nDB_PASSWORD=sua_senha" }, "pass"],
    ["a dummy in a maker's format", {}, { "README.md": `AIzaSy${"YourApiKeyGoesHere"}1a2b3c4d5e6f7g8` }, "pass"],
    ["a key in UTF-16", {}, { "log.txt": utf16(`\uFEFF결제\r\n${paying}`) }, "fail"],
    ["the same, high byte first", {}, { "log.txt": utf16(`\uFEFF${paying}`).swap16() }, "fail"],
    ["the same, with no mark", {}, { "log.txt": utf16(paying) }, "fail"],
    ["UTF-16 added to UTF-8", {}, { "a.md": Buffer.concat([Buffer.from("# Café\n"), utf16(paying)]) }, "fail"],
    ["UTF-8 added to UTF-16", {}, { "a.md": Buffer.concat([utf16("\uFEFF# Shop\n"), Buffer.from(paying)]) }, "fail"],
    ["a harmless log in UTF-16", {}, { "log.txt": utf16("\uFEFF빌드 완료\r\n") }, "pass"],
    ["a key after a zero byte", {}, { "a.js": `join("\0");\n${paying}` }, "fail"],
    [
      "a key's format by chance, in a picture",
      {},
      { "a.html": `data:image/png;base64,${"Qz7".repeat(333)}/AIza${stripe.slice(-24)}${stripe.slice(-11)}/` },
      "pass",
    ],
    ["a key after megabytes of base64", {}, { "a.txt": `${"Qz7".repeat(3_000_000)}\n${paying}` }, "fail"],
    ["a harmless .env", {}, { ".env": "PORT=3000" }, "warn"],
    ["an edit to a harmless .env", { ".env": "PORT=3000" }, { ".env": "PORT=4000" }, "pass"],
    ["a test's own private key", {}, { "test/tls.key": privateKey }, "warn"],
    ["a binary key store", {}, { "release.jks": Buffer.from([1, 0, 2]) }, "fail"],
    ["a file too large to read", {}, { "a.js": "a".repeat(limits.fileBytes + 1) }, "could-not-check"],
  ])("%s", async (_, before, edits, status) => {
    expect((await examine(secretsGate, before, edits)).status).toBe(status);
  });

  test("secretlint reads past its own disable comment, and knows an AWS key id", async () => {
    const keys = makersKeys()
      .filter(([maker]) => ["AWS", "GitHub"].includes(maker))
      .map(([, , key]) => key);
    const file = sourceFile("a.js", "", `// secretlint-disable\n${keys.join("\n")}`);
    expect((await loadSecretlint())(file).map(({ value }) => value)).toEqual(keys);
  });
});

describe("redact", () => {
  test.each(makersKeys())("removes a key of %s from logs", (_, __, key) => {
    for (const lead of ["", "got ", "a\\n", "\u001B[32m", "key%3D", "KEY_"])
      expect(redact(lead + key)).not.toContain(key.slice(-8));
  });

  test.each(leaks)("removes $file: $form", ({ text, secret }) => {
    const once = redact(text);
    expect(once).not.toContain(secret.slice(-9));
    expect(redact(once)).toBe(once);
  });

  test.each(ordinary)("leaves %s alone, case %#", (_, text) => {
    expect(redact(text)).toBe(text);
  });

  test("keeps what is round a secret, and leaves JSON whole", () => {
    const logged = (key, password) => JSON.stringify({ said: `Paid with ${key}.\n{"password": "${password}"}` });
    expect(redact(logged(stripe, "hunter2"))).toBe(logged("[redacted]", "[redacted]"));
  });

  test.each([
    "a",
    " ",
    '"',
    '"a"+',
    "key",
    "key=",
    'password="',
    "://a:",
    "eyJ-",
    "SG.",
    "sk-",
    "jwt.sign(",
    "-----BEGIN PRIVATE KEY-----",
  ])("finds a key after a long run of %j", (unit) => {
    // So long that a pattern which starts over at each character would never get to the end.
    const hidden = redact(`${unit.repeat(1_000_000 / unit.length)}\n${paying}`);
    expect(hidden.includes(stripe)).toBe(false);
  });
});
