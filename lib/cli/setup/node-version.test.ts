import { expect, test } from "vitest";
import { findNodeProblem } from "./node-version.mjs";

test.each(["20.19.0", "22.12.0", "24.0.0", "26.1.0"])("Node.js %s will do", (version) => {
  expect(findNodeProblem(version)).toBeNull();
});

test.each(["18.20.4", "20.18.3", "21.7.3", "22.11.0", "23.11.0"])("Node.js %s is turned away by name", (version) => {
  expect(findNodeProblem(version).cause).toBe(`Wheelhouse cannot run on Node.js ${version}.`);
});
