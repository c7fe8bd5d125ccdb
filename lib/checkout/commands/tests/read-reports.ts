import { lstat, readdir, readFile } from "node:fs/promises";
import path from "node:path";
import { z } from "zod";
import { jsonOf } from "../../../domain/json-of";
import { type ReportedTest, reportedTestSchema } from "./identify-tests";
import { unfinishedRun } from "./unfinished-run";

const largestReport = 200_000_000;

/** Jest's JSON report, which Vitest writes too. */
const jestReportSchema = z.object({
  testResults: z.array(
    z.object({
      name: z.string(),
      status: z.string(),
      message: z.string().nullish(),
      assertionResults: z.array(
        z.object({
          ancestorTitles: z.array(z.string()),
          title: z.string(),
          status: z.string(),
          failureMessages: z.array(z.string()).nullish(),
        }),
      ),
    }),
  ),
});

/**
 * Each runner opens a report as it starts: `.json` in Jest's form, or `.jsonl` with a test on each line and "end" last.
 * One left unfinished means that the runner crashed or was made to quit, which is a failure. Null when there are none.
 */
export async function readReports(folder: string, output: string): Promise<ReportedTest[] | null> {
  // The tests could write here, so links are not followed.
  if (!(await lstat(folder).catch(() => null))?.isDirectory()) return null;
  const names = (await readdir(folder).catch(() => [])).filter((name) => /\.jsonl?$/.test(name)).sort();
  const reports: ReportedTest[][] = [];
  for (const name of names) {
    const stats = await lstat(path.join(folder, name));
    const readable = stats.isFile() && stats.size < largestReport;
    const text = readable ? await readFile(path.join(folder, name), "utf8").catch(() => "") : "";
    const { tests, finished } = name.endsWith(".json") ? readJestReport(text) : readLines(text);
    reports.push(tests, finished ? [] : [unfinishedRun(output)]);
  }
  return names.length === 0 ? null : reports.flat();
}

type Report = { tests: ReportedTest[]; finished: boolean };

function readLines(text: string): Report {
  const entries = text.split("\n").map(jsonOf);
  return {
    tests: entries.flatMap((entry) => reportedTestSchema.safeParse(entry).data ?? []),
    finished: entries.includes("end"),
  };
}

function readJestReport(text: string): Report {
  const report = jestReportSchema.safeParse(jsonOf(text)).data;
  const tests = (report?.testResults ?? []).flatMap(({ name: file, status, message, assertionResults }) => {
    const inFile = assertionResults.map(
      (test): ReportedTest => ({
        name: [...test.ancestorTitles.filter(Boolean), test.title].join(" › "),
        file,
        status: test.status === "passed" || test.status === "failed" ? test.status : "skipped",
        message: test.failureMessages?.join("\n"),
      }),
    );
    const crashed = status === "failed" && !inFile.some((test) => test.status === "failed");
    return crashed ? [...inFile, { name: "", file, status: "failed" as const, message: message ?? "" }] : inFile;
  });
  return { tests, finished: report !== undefined };
}
