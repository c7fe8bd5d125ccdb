import { createHash } from "node:crypto";
import { extname } from "node:path";
import type { SourceFile } from "../../../analysis/code/source-file";
import { groupBy } from "../../../analysis/group-by";
import { wordsOf } from "../../../analysis/imports/former-paths";
import type { Result } from "../../../domain/problem";
import type { Subject } from "../../subject";
import { withFilesOnDisk } from "../../with-files-on-disk";
import { runScanner } from "../run-scanner";
import { linesOf, type ScannerRun } from "../scan";
import type { InstalledScanner } from "../scanner";

export type LizardHit = {
  file: string;
  line: number;
  endLine: number;
  name: string;
  complexity: number;
  words: Set<string>;
};

const functionRow = /^ *\d+ +(\d+) +\d+ +\d+ +\d+ (.*)@(\d+)-(\d+)@\.\/(\w+\.\w+)$/gm;
const fileRow = /^[ \d.]+ \.\/(\w+\.\w+)$/gm;

/** The functions above `limit`. `read` leaves out the languages that this copy of Lizard does not know. */
export function runLizard(
  scanner: InstalledScanner,
  subject: Subject,
  files: SourceFile[],
  limit: number,
): Promise<Result<ScannerRun<LizardHit>>> {
  // Named by content, because it reads only one of several files that are alike.
  const nameOf = ({ path, text }: SourceFile): string =>
    createHash("sha1").update(text).digest("hex") + extname(path).toLowerCase();
  const originals = groupBy(files, nameOf);
  const copies = [...originals].map(([path, [file]]) => ({ path, text: withoutPardons(file.text) }));
  const pathsOf = (name = ""): string[] => originals.get(name)?.map(({ path }) => path) ?? [];
  const lines = linesOf(files);

  return withFilesOnDisk(subject, copies, (sandbox) =>
    runScanner(scanner, sandbox, {
      // Only the plain table gives both the functions and the files that were read.
      args: ["--ignore_warnings=-1", "."],
      exitCodes: [0],
      read(text, { output }) {
        const [functions = "", totals = ""] = text.split(/^\d+ files? analyzed\.$/m);
        if (!totals.includes("Total nloc")) throw new Error("The table has no end.");
        const hits = [...functions.matchAll(functionRow)]
          .filter(([, complexity]) => Number(complexity) > limit)
          .flatMap(([, complexity, name = "", start, end, copy]) =>
            pathsOf(copy).map((file) => {
              const [line, endLine] = [Number(start), Number(end)];
              const words = new Set(
                lines(file)
                  .slice(line - 1, endLine)
                  .flatMap(wordsOf),
              );
              return { file, line, endLine, name, complexity: Number(complexity), words };
            }),
          );
        const unread = [...output.matchAll(/^((?:Error:|\[skip\]) .*?) '\.\/(\w+\.\w+)'/gm)].flatMap(
          ([, reason = "", copy]) => pathsOf(copy).map((file) => ({ file, reason })),
        );
        return { hits, read: [...totals.matchAll(fileRow)].flatMap(([, copy]) => pathsOf(copy)), unread };
      },
    }),
  );
}

/** No flag turns these two comments off. */
function withoutPardons(text: string): string {
  return text.replace(/(lizard\s{1,20})forgive/gi, "$1measure").replaceAll("GENERATED CODE", "generated code");
}
