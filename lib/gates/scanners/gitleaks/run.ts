import { z } from "zod";
import type { SourceFile } from "../../../analysis/code/source-file";
import type { Result } from "../../../domain/problem";
import type { Subject } from "../../subject";
import { withFilesOnDisk } from "../../with-files-on-disk";
import { runScanner } from "../run-scanner";
import { inSubfolder, outOfSubfolder, type ScannerRun } from "../scan";
import type { InstalledScanner } from "../scanner";

/** `secret` is for weighing and comparing, and `lead` is the matched text around it. Neither may go in a finding. */
export type GitleaksHit = {
  file: string;
  line: number;
  endLine: number;
  rule: string;
  description: string;
  secret: string;
  lead: string;
};

const reportSchema = z.array(
  z.object({
    RuleID: z.string(),
    Description: z.string(),
    File: z.string(),
    StartLine: z.number(),
    EndLine: z.number(),
    Match: z.string(),
    Secret: z.string(),
  }),
);

// With leaks it would exit with 1, as it does when it fails.
const flags = ["--exit-code=0", "--ignore-gitleaks-allow", "--no-banner", "--no-color", "--log-level=warn"];

/** Its built-in list passes over lockfiles, pictures and some vendored files, and it is given no history. */
export function runGitleaks(
  scanner: InstalledScanner,
  subject: Subject,
  files: SourceFile[],
): Promise<Result<ScannerRun<GitleaksHit>>> {
  return withFilesOnDisk(subject, inSubfolder(files), (sandbox) =>
    runScanner(scanner, sandbox, {
      args: (report) => ["dir", ".", ...flags, "--report-format=json", `--report-path=${report}`],
      exitCodes: [0],
      quiet: true,
      read: (text, { output }) => ({
        hits: reportSchema.parse(JSON.parse(text)).map((leak) => ({
          file: outOfSubfolder(leak.File),
          line: Math.max(1, leak.StartLine),
          endLine: leak.EndLine,
          rule: leak.RuleID,
          description: leak.Description,
          secret: leak.Secret,
          lead: leak.Match.replace(leak.Secret, ""),
        })),
        read: files.map(({ path }) => path),
        unread: [...output.matchAll(/ (?:WRN|ERR) (skipping|could not|issue reading)(.*)/g)].map(
          ([, reason = "", rest]) => ({
            file: outOfSubfolder(/path="?([^"]*)/.exec(rest ?? "")?.[1] ?? "."),
            reason,
          }),
        ),
      }),
    }),
  );
}
