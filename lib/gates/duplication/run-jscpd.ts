import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import path from "node:path";
import { z } from "zod";
import type { SourceFile } from "../../analysis/code/source-file";
import { fail, ok, type Result } from "../../domain/problem";
import { runConfined } from "../../sandbox/run-confined";
import type { Subject } from "../subject";
import { withFilesOnDisk } from "../with-files-on-disk";
import { codeTextOf } from "./code-lines";

export type Stretch = { file: SourceFile; start: number; end: number };

const side = z.object({ name: z.string(), start: z.number(), end: z.number() });
const reportSchema = z.object({ duplicates: z.array(z.object({ firstFile: side, secondFile: side })) });

const settings = `--min-tokens 50 --min-lines 5 --max-gap-lines 2 --max-lines 1000000 --max-size 10mb --mode weak
  --cross-formats js-ts --no-gitignore --no-tips --silent --reporters json`.split(/\s+/);

/** Pairs of stretches that are alike. Files go by number, so that no name in the project can steer jscpd. */
export function runJscpd(subject: Subject, files: SourceFile[]): Promise<Result<[Stretch, Stretch][]>> {
  const numbered = files.map((file, index) => ({
    path: `${index}${endingFor(file)}`,
    text: codeTextOf(file).replace(/jscpd:ignore/gi, ""),
  }));
  return withFilesOnDisk(subject, numbered, async (sandbox) => {
    let details = "";
    try {
      const program = findProgram();
      const run = await runConfined(sandbox, [program, ".", ...settings, "--output", sandbox.scratch], {
        readable: [program],
        timeoutMs: 120_000,
      });
      details = `jscpd ${run.ending}: ${run.output}\n`;
      const report = JSON.parse(await readFile(path.join(sandbox.scratch, "jscpd-report.json"), "utf8"));
      const stretch = ({ name, start, end }: z.infer<typeof side>): Stretch => {
        const file = files[Number.parseInt(path.basename(name), 10)];
        if (!file) throw new Error(`jscpd named a file that it was not given: ${name}`);
        return { file, start, end };
      };
      return ok(
        reportSchema.parse(report).duplicates.map((pair) => [stretch(pair.firstFile), stretch(pair.secondFile)]),
      );
    } catch (error) {
      return fail("The search for copied code did not finish.", "Try again.", { details: details + String(error) });
    }
  });
}

/** All scripts are read as TypeScript, so that a copy between two dialects is read alike on both sides. */
function endingFor({ path: file, language }: SourceFile): string {
  if (language === "python") return ".py";
  return language === "page" || /\.[cm]?ts$/i.test(file) ? ".ts" : ".tsx";
}

/** The program itself: its launcher would cost the start of one more Node.js. */
function findProgram(): string {
  const fromJscpd = createRequire(createRequire(import.meta.url).resolve("jscpd"));
  const { PLATFORM_MAP, getPlatformKey } = fromJscpd("./platform-map.js");
  const manifest = fromJscpd.resolve(`${PLATFORM_MAP[getPlatformKey()]?.packageName}/package.json`);
  return path.join(path.dirname(manifest), "bin", process.platform === "win32" ? "jscpd.exe" : "jscpd");
}
