import { readFileSync } from "node:fs";
import { realpath } from "node:fs/promises";
import path from "node:path";
import { z } from "zod";
import type { SourceFile } from "../../../analysis/code/source-file";
import { squeezed } from "../../../analysis/squeezed";
import { fail, ok, type Result } from "../../../domain/problem";
import { quoted } from "../../../wording/count";
import type { Subject } from "../../subject";
import { withFilesOnDisk } from "../../with-files-on-disk";
import { runScanner } from "../run-scanner";
import { linesOf, type ScannerRun } from "../scan";
import type { InstalledScanner } from "../scanner";

/** `code` is the first line of the match, for comparing only. `message` is as the rule's author wrote it. */
export type SemgrepHit = {
  file: string;
  line: number;
  endLine: number;
  rule: string;
  message: string;
  isSevere: boolean;
  code: string;
};

export const partlyRead = "PartialParsing";

const position = z.object({ line: z.number() });
const reportSchema = z.object({
  results: z.array(
    z.object({
      check_id: z.string(),
      path: z.string(),
      start: position,
      end: position,
      extra: z.object({ severity: z.string(), metadata: z.record(z.string(), z.unknown()).nullish() }),
    }),
  ),
  errors: z.array(
    z.object({
      level: z.string(),
      type: z.union([z.string(), z.tuple([z.string()], z.unknown()).transform(([name]) => name)]),
      path: z.string().optional(),
      message: z.string().optional(),
    }),
  ),
  paths: z.object({ scanned: z.array(z.string()) }),
});
type Report = z.infer<typeof reportSchema>;

const ruleSchema = z.object({ id: z.string(), fullDescription: z.object({ text: z.string() }) });
const sarifSchema = z.object({
  runs: z.array(z.object({ tool: z.object({ driver: z.object({ rules: z.array(ruleSchema) }) }) })),
});

const flags = `--metrics=off --disable-version-check --disable-nosem --no-git-ignore --no-rewrite-rule-ids
  --max-target-bytes=0 --timeout=30 --quiet --json`.split(/\s+/);
const env = { SEMGREP_SEND_METRICS: "off", SEMGREP_ENABLE_VERSION_CHECK: "0" };

export async function runSemgrep(
  scanner: InstalledScanner,
  subject: Subject,
  files: SourceFile[],
): Promise<Result<ScannerRun<SemgrepHit>>> {
  const rules = await findRules(subject.settings.semgrepRules);
  if (!rules.ok) return rules;
  const targets = files.filter((file) => !/(^|\/)\.(semgrep|git)ignore$/i.test(file.path));
  // With no ignore file at all, it would pass over folders such as `test` and `build`.
  return withFilesOnDisk(subject, [...targets, { path: ".semgrepignore", text: "" }], async (sandbox) => {
    const sarif = path.join(sandbox.scratch, "rules.sarif");
    const named = rules.value.map((each) => `--config=${each}`);
    const scan = await runScanner(scanner, sandbox, {
      args: (report) => ["scan", ...named, ...flags, `--output=${report}`, `--sarif-output=${sarif}`, "."],
      // All but the first mean faulty rules, or a fault of its own. The report says which.
      exitCodes: [0, 2, 4, 5, 7, 8],
      env,
      readable: rules.value,
      timeoutMs: 300_000,
      quiet: true,
      read(text, { exitCode }) {
        const report = reportSchema.parse(JSON.parse(text));
        const faults = report.errors.filter((error) => error.level === "error" && !isTarget(error.path, targets));
        if (faults.length === 0 && exitCode === 0) return ok(scanOf(report, targets, sarif));
        return fail("Semgrep could not use the rules that you named.", "Mend those rules, or take them off the list.", {
          details: faults.map(({ type, message }) => message ?? type).join("\n"),
        });
      },
    });
    return scan.ok ? scan.value : scan;
  });
}

/** Semgrep takes any other name for a pack of rules to download. */
async function findRules(named: string[]): Promise<Result<string[]>> {
  const found: string[] = [];
  for (const each of named) {
    const real = path.isAbsolute(each) ? await realpath(each).catch(() => null) : null;
    if (!real)
      return fail(
        `The Semgrep rules ${quoted(each)} are not on this computer.`,
        "Put the rules back, or take them off the list.",
      );
    found.push(real);
  }
  return ok(found);
}

function isTarget(file: string | undefined, targets: SourceFile[]): boolean {
  return targets.some((target) => target.path === file);
}

function scanOf({ results, errors, paths }: Report, targets: SourceFile[], sarif: string): ScannerRun<SemgrepHit> {
  const messages = results.length > 0 ? messagesIn(sarif) : new Map<string, string>();
  const lines = linesOf(targets);
  return {
    hits: results.map(({ check_id: rule, path: file, start, end, extra }) => ({
      file,
      line: start.line,
      endLine: end.line,
      rule,
      message: messages.get(rule) ?? "",
      isSevere: /^(error|high|critical)$/i.test(extra.severity) && !/^low$/i.test(String(extra.metadata?.confidence)),
      code: squeezed(lines(file)[start.line - 1]),
    })),
    read: paths.scanned.filter((file) => file !== ".semgrepignore"),
    // Its message would quote the code.
    unread: errors.flatMap(({ path: file, type, level }) => (file && level !== "info" ? { file, reason: type } : [])),
  };
}

/** In the report proper, each message is filled in with the code that matched, which can be a key. */
function messagesIn(sarif: string): Map<string, string> {
  const { runs } = sarifSchema.parse(JSON.parse(readFileSync(sarif, "utf8")));
  return new Map(runs.flatMap(({ tool }) => tool.driver.rules.map((rule) => [rule.id, rule.fullDescription.text])));
}
