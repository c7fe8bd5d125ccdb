import type { SourceFile } from "../../../analysis/code/source-file";
import type { Result } from "../../../domain/problem";
import type { Subject } from "../../subject";
import { withFilesOnDisk } from "../../with-files-on-disk";
import { runScanner } from "../run-scanner";
import { inSubfolder, linesOf, outOfSubfolder, type ScannerRun } from "../scan";
import type { InstalledScanner } from "../scanner";

/** `code` is the line that it points at. */
export type VultureHit = { file: string; line: number; message: string; confidence: number; code: string };

// A clean run prints nothing, just like one that did nothing. So it is always given something to find.
const bait = { path: "bait.py", text: "def bait():\n    return\n    bait()\n" };

export function runVulture(
  scanner: InstalledScanner,
  subject: Subject,
  files: SourceFile[],
): Promise<Result<ScannerRun<VultureHit>>> {
  const copies = inSubfolder(files).map(({ path, text }) => ({ path, text: withoutDirectives(text) }));
  const lines = linesOf(files);
  return withFilesOnDisk(subject, [...copies, bait], (sandbox) =>
    runScanner(scanner, sandbox, {
      // A decorator hands a function to a framework, which calls it by no name.
      args: [".", "--ignore-decorators=@*"],
      // 1 means that some file would not parse, and 3 that code is unused. The bait shows that the run was whole.
      exitCodes: [0, 1, 3],
      env: { PYTHONWARNINGS: "ignore" },
      quiet: true,
      read(text, { output }) {
        const rows = [...text.matchAll(/^(.+\.py):(\d+): (.+) \((\d+)% confidence\)$/gm)];
        if (!rows.some(([, file]) => file === bait.path)) throw new Error("The bait was not found.");
        const hits = rows
          .filter(([, copy]) => copy !== bait.path)
          .map(([, copy = "", at, message = "", confidence]) => {
            const [file, line] = [outOfSubfolder(copy), Number(at)];
            return { file, line, message, confidence: Number(confidence), code: lines(file)[line - 1] ?? "" };
          });
        // What follows ` at "` is the line itself.
        const complaints = output.matchAll(/^(?:Error: Could not read file .*?\/)?files\/(.+?\.py)(?::| -) ?(.*)/gm);
        const unread = [...complaints].map(([, file = "", why = ""]) => ({
          file,
          reason: why.split(' at "')[0] ?? "",
        }));
        return { hits, read: files.map(({ path }) => path), unread };
      },
    }),
  );
}

/** No flag turns `noqa` off, and it gives up on a whole file over a comment that only looks like a type. */
function withoutDirectives(text: string): string {
  return text.replace(/# noqa/gi, "# note").replace(/(#[ \t]{0,20}type):/g, "$1 ");
}
