import { expect, test } from "vitest";
import { makeSubject } from "../fixtures/make-subject";
import { findElidedCode } from "./elided-code";

const before = "start();\nsave(order);\nsend(order);\nfinish();\n";
const found = async (file, after, old = before) =>
  findElidedCode((await makeSubject({ [file]: old }, { [file]: after })).change);

test.each([
  ["app.js", "// ... rest of the existing code stays the same ..."],
  ["app.js", "// ... existing code ..."],
  ["app.js", "/* Remaining handlers unchanged */"],
  ["app.js", "// (same as before)"],
  ["app.js", "// ..."],
  ["App.tsx", "{/* ... keep existing code (the booking form) */}"],
  ["index.html", "<!-- Rest of the page -->"],
  ["index.html", "<p>[... rest of the menu as before ...]</p>"],
  ["page.j2", "{# other sections omitted for brevity #}"],
  ["app.py", "# Your existing routes here"],
  ["style.css", "/* …previous styles… */"],
  ["main.lua", "-- everything else stays the same"],
])("in %s, “%s” in place of code is found", async (file, note) => {
  expect(await found(file, `start();\n${note}\nfinish();\n`)).toMatchObject([{ file, line: 2 }]);
});

test.each([
  ["nothing is lost", `// ... existing code ...\n${before}`],
  ["a remark stands over new code", "start();\n// The total stays the same\nstore(order);\npost(order);\nfinish();\n"],
  ["code is removed with an honest note", "start();\n// Orders are no longer taken here.\nfinish();\n"],
  ["the dots are code", "start();\nconst all = {\n...existing,\n...rest\n};\nfinish();\n"],
  ["the dots are words for a visitor", "start();\n<p>Loading the rest of the menu...</p>\nfinish();\n"],
])("nothing is found where %s", async (_, after) => {
  expect(await found("app.jsx", after)).toEqual([]);
});

test("an old note, and one in a document, are left alone", async () => {
  expect(await found("app.js", "// ... existing code ...\n", `// ... existing code ...\n${before}`)).toEqual([]);
  expect(await found("README.md", "// ... existing code ...\n")).toEqual([]);
});
