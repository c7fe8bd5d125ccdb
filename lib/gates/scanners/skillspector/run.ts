import { z } from "zod";
import type { SourceFile } from "../../../analysis/code/source-file";
import { squeezed } from "../../../analysis/squeezed";
import { ok, type Result } from "../../../domain/problem";
import type { Subject } from "../../subject";
import { withFilesOnDisk } from "../../with-files-on-disk";
import { runScanner } from "../run-scanner";
import { inSubfolder, linesOf, outOfSubfolder, type ScannerRun } from "../scan";
import type { InstalledScanner } from "../scanner";

/** `code` is the line that it points at, for comparing only. */
export type SkillSpectorHit = {
  file: string;
  line: number;
  rule: string;
  category: string;
  severity: string;
  confidence: number;
  explanation: string;
  code: string;
};

const reportSchema = z.object({
  components: z.array(z.object({ path: z.string() })),
  issues: z.array(
    z.object({
      id: z.string(),
      category: z.string().nullish(),
      severity: z.string(),
      confidence: z.number(),
      location: z.object({ file: z.string(), start_line: z.number() }),
      explanation: z.string().nullish(),
      remediation: z.string().nullish(),
    }),
  ),
  analysis_completeness: z
    .object({ ledger_exceptions: z.array(z.object({ path: z.string().nullish(), reason_code: z.string() })) })
    .optional(),
});

// It gives up on whatever it has not reached after a minute.
const batchLimits = { files: 25, characters: 150_000 };

export async function runSkillSpector(
  scanner: InstalledScanner,
  subject: Subject,
  files: SourceFile[],
): Promise<Result<ScannerRun<SkillSpectorHit>>> {
  const all: ScannerRun<SkillSpectorHit> = { hits: [], read: [], unread: [] };
  for (const batch of batchesOf(files)) {
    const scan = await scanBatch(scanner, subject, batch);
    if (!scan.ok) return scan;
    all.hits.push(...scan.value.hits);
    all.read.push(...scan.value.read);
    all.unread.push(...scan.value.unread);
  }
  return ok(all);
}

function batchesOf(files: SourceFile[]): SourceFile[][] {
  const batches: SourceFile[][] = [];
  for (const file of files) {
    const last = batches.at(-1) ?? [];
    const size = last.reduce((sum, { text }) => sum + text.length, file.text.length);
    if (last.length > 0 && last.length < batchLimits.files && size <= batchLimits.characters) last.push(file);
    else batches.push([file]);
  }
  return batches;
}

function scanBatch(
  scanner: InstalledScanner,
  subject: Subject,
  files: SourceFile[],
): Promise<Result<ScannerRun<SkillSpectorHit>>> {
  const lines = linesOf(files);
  return withFilesOnDisk(subject, inSubfolder(files), (sandbox) =>
    runScanner(scanner, sandbox, {
      args: (report) => ["scan", ".", "--no-llm", "--format=json", `--output=${report}`],
      // 1 is a high score for risk.
      exitCodes: [0, 1],
      quiet: true,
      read(text) {
        const { components, issues, analysis_completeness: completeness } = reportSchema.parse(JSON.parse(text));
        const read = components.map(({ path }) => outOfSubfolder(path));
        const hits = issues.map(({ id: rule, category, severity, confidence, location, explanation, remediation }) => {
          const [file, line] = [outOfSubfolder(location.file), Math.max(1, location.start_line)];
          const weight = { rule, category: category ?? "", severity, confidence };
          const code = squeezed(lines(file)[line - 1]);
          return { file, line, ...weight, explanation: [explanation, remediation].join(" ").trim(), code };
        });
        const unread = [
          // It is given only the files that changed, so what they refer to may well be absent.
          ...(completeness?.ledger_exceptions ?? [])
            .filter(({ reason_code }) => !reason_code.startsWith("reference"))
            .map(({ path, reason_code }) => ({ file: outOfSubfolder(path || "."), reason: reason_code })),
          ...files.filter(({ path }) => !read.includes(path)).map(({ path }) => ({ file: path, reason: "skipped" })),
        ];
        return { hits, read, unread };
      },
    }),
  );
}
