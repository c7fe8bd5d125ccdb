import { omissionMark } from "../../../sandbox/process/capped-output";
import type { ReportedTest } from "./identify-tests";
import { unfinishedRun } from "./unfinished-run";

const point = /^(not )?ok\b ?\d* ?(- )?(.*?)(?: *# *(skip|todo)\b.*)?$/i;
const summary = /^# (tests|pass|fail|skip|todo|ok)\b\s*\d*$/;

/** Reads the output of TAP runners: AVA, tape, node-tap. Null when it is not TAP, or not all there. */
export function readTap(output: string): ReportedTest[] | null {
  if (!/^TAP version \d+$/m.test(output) || output.includes(omissionMark)) return null;
  const tests: ReportedTest[] = [];
  let heading: ReportedTest | null = null;
  let current: ReportedTest | undefined;
  for (const line of output.split("\n")) {
    const [matched, failed, dash, title = "", directive] = point.exec(line) ?? [];
    if (matched) {
      const status = directive ? "skipped" : failed ? "failed" : "passed";
      // tape gives a line to each assertion, with no dash, under a comment that names the test.
      current = heading && !dash ? heading : { name: title.replace(/ # time=.*/, ""), file: null, status };
      if (tests.at(-1) !== current) tests.push(current);
      if (current.status !== "failed" && status !== "skipped") current.status = status;
    } else if (line.startsWith("# ") && !summary.test(line)) {
      heading = { name: line.slice(2), file: null, status: "skipped" };
    } else if (current?.status === "failed" && line.startsWith(" ")) {
      current.message = `${current.message ?? ""}${line}\n`;
    }
  }
  if (!/^1\.\.\d+/m.test(output)) tests.push(unfinishedRun(output));
  // AVA finishes tests in any order, and puts a file's name before a title only once there are several files.
  return tests
    .sort((a, b) => a.name.localeCompare(b.name, "en"))
    .map((test) => ({ ...test, name: test.name.split(" › ").at(-1) ?? test.name }));
}
