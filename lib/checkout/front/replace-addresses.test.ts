import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import fc from "fast-check";
import { expect, test } from "vitest";
import { replacerFor } from "./replace-addresses";

const replacer = replacerFor(
  new Map([
    ["//localhost:300", "//short"],
    ["//localhost:3001", "//port-3001.app"],
    ["https://cdn.test/graph", "http://copy/graph"],
    ["//cdn.test/graph", "http://copy/graph"],
  ]),
);

test("only whole addresses are swapped", () => {
  expect(replacer.inText("http://localhost:3001/a ws://localhost:30011 //localhost:300")).toBe(
    "http://port-3001.app/a ws://localhost:30011 //short",
  );
  expect(replacerFor(new Map()).inText("as it was")).toBe("as it was");
});

test("a body comes out the same wherever it is cut, other bytes and all", async () => {
  const pieces = fc.constantFrom(
    "//localhost:300",
    "1",
    "https://cdn.test/graph",
    "//cdn.test/gr",
    "h",
    "/",
    " ",
    "é🥞",
  );
  await fc.assert(
    fc.asyncProperty(fc.array(pieces), fc.array(fc.nat(200)), async (parts, cuts) => {
      const body = Buffer.from(parts.join(""));
      const ends = [0, ...cuts.sort((a, b) => a - b), Infinity];
      const chunks = ends.slice(1).map((end, index) => body.subarray(ends[index], end));
      expect(String(await buffer(Readable.from(chunks).pipe(replacer.inStream())))).toBe(
        replacer.inText(parts.join("")),
      );
    }),
    { seed: 13, numRuns: 400 },
  );
});

test("what cannot be the start of an address is not held back", () => {
  const stream = replacer.inStream();
  stream.write("<p>Loading</p>");
  expect(String(stream.read())).toBe("<p>Loading</p>");
});
