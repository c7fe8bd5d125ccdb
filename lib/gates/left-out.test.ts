import { expect, test } from "vitest";
import { limits } from "../domain/goals/limits";
import { makeSubject } from "./fixtures/make-subject";
import { runGates } from "./run-gates";

const minified = Array.from({ length: 400 }, (_, index) => `function f${index}(a){return a+${index}}`).join(";");

test.each([
  ["code that does not parse", "src/app.js", "function ( {{{ ]", "could-not-check", "unparsed"],
  ["Python that does not parse", "app.py", "def broken(:\n  ]]", "could-not-check", "unparsed"],
  ["a binary named like code", "src/app.js", Buffer.from([0x7f, 0x45, 0, 1, 2]), "could-not-check", "garbled"],
  ["minified source", "src/app.js", minified, "could-not-check", "minified"],
  ["a minified bundle", "public/lib.min.js", minified, "warn", "bundle"],
  ["a link out of the project", "src/app.js", { linkTo: "../../elsewhere.js" }, "could-not-check", "link"],
  ["a file past the limit", "src/app.js", "go();\n".repeat(limits.fileBytes / 5), "could-not-check", "too-large"],
  ["another language", "main.go", "package main", "not-applicable", "other-language"],
])("%s is named, and is no pass", async (_, file, content, status, reason) => {
  const [verdict] = await runGates(await makeSubject({}, { [file]: content }), { only: ["code-security"] });
  expect(verdict).toMatchObject({ status, headline: expect.stringContaining(file), leftOut: [{ file, reason }] });
});

test.each([
  ["a bare & in JSX text", "a.tsx", "const a = <p>Tea & cake &c, Q&A {x && y} &amp; more</p>;"],
  ["the same in an attribute", "a.jsx", 'const a = <img alt="é 🍰" src="/cup.jpg?w=1&h=1" />;'],
  ["a zero byte in a string", "a.ts", 'const key = parts.join("\0");'],
  ["template tags in a page", "a.html", "<script>var a = {{ a | tojson }}; {% if b %}go(<%= c %>);{% endif %}"],
])("%s is read, and so is what follows it", async (_, file, start) => {
  const judge = async (code) => {
    const text = `${start}\n${code}\n${file.endsWith("html") ? "</script>" : ""}`;
    return (await runGates(await makeSubject({}, { [file]: text }), { only: ["code-security"] }))[0];
  };
  expect(await judge("")).toMatchObject({ status: "pass", leftOut: [] });
  expect((await judge("eval(location.hash);")).findings).toMatchObject([{ line: 2 }]);
});

test("no gate breaks down on any of them", async () => {
  const edits = {
    "a.js": "function ( {{{ ]",
    "test/a.test.js": "test('x', () => { ]]",
    "b.py": "def broken(:\n  ]]",
    "c.js": Buffer.from([0, 1, 2]),
    "d.min.js": minified,
    "e.js": { linkTo: "/etc/hostname" },
    "deep.js": `x = ${"(".repeat(20_000)}1${")".repeat(20_000)};\n`,
    "long.py": `x = ${Array(20_000).fill("a").join(" +\\\n")}\n`,
    "logo.png": Buffer.from([0x89, 0x50, 0]),
    "package.json": "{ not json",
    "AGENTS.md": Buffer.from("Be brief.", "utf16le"),
    "empty.ts": "",
  };
  for (const before of [null, { "a.js": "go();", "package.json": "{}" }]) {
    const verdicts = await runGates(await makeSubject(before, edits));
    expect(
      verdicts.flatMap(({ id, findings }) =>
        findings.filter(({ rule }) => rule === "broke-down").map(({ detail }) => `${id}: ${detail}`),
      ),
    ).toEqual([]);
  }
});

test("line ends and a byte order mark alone are no change", async () => {
  const { change } = await makeSubject({ "a.js": "go();\nstop();\n" }, { "a.js": "\uFEFFgo();\r\nstop();\r\n" });
  expect(change.files).toEqual([]);
});
