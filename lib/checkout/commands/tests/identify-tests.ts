import { stripVTControlCharacters } from "node:util";
import { z } from "zod";
import { oneOf } from "../../../domain/one-of";
import { type TestResult, testResultSchema } from "../../../domain/projects/command-result";
import { excerpt } from "../output/excerpt";
import type { Tidy } from "../output/without-local-paths";

/** A test as a runner reports it. An empty name stands for the file as a whole. */
export const reportedTestSchema = testResultSchema.omit({ id: true }).extend({ name: z.string() });
export type ReportedTest = z.infer<typeof reportedTestSchema>;

// Names built from data can hold the time, a memory address or a random id.
const changesEachRun = oneOf(
  /\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d[\d.]*/g,
  /\b\d\d:\d\d:\d\d GMT|\b0x[\da-f]{9,}/g,
  /\b[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/g,
  /\b1\d{12}\b/g,
  /(?<=(localhost|127\.0\.0\.1):)\d{5}/g,
);

/** Gives each test an id from its file and name. Namesakes are told apart by their order. */
export function identifyTests(reported: ReportedTest[], tidy: Tidy): TestResult[] {
  const seen = new Map<string, number>();
  return reported.map(({ status, message, ...test }) => {
    const file = test.file === null ? null : tidy(test.file);
    const name = tidy(test.name) || (file ?? "(unnamed)");
    const key = `${file ?? ""}::${name.replace(changesEachRun, "*")}`;
    const occurrence = (seen.get(key) ?? 0) + 1;
    seen.set(key, occurrence);
    const reason = status === "failed" && message ? { message: excerpt(tidy(stripVTControlCharacters(message))) } : {};
    return { id: occurrence === 1 ? key : `${key}::${occurrence}`, name, file, status, ...reason };
  });
}
