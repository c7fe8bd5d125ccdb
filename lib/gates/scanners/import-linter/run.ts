import type { SourceFile } from "../../../analysis/code/source-file";
import { fail, ok, type Result } from "../../../domain/problem";
import type { Subject } from "../../subject";
import { withFilesOnDisk } from "../../with-files-on-disk";
import { runScanner } from "../run-scanner";
import type { ScannerRun } from "../scan";
import type { InstalledScanner } from "../scanner";
import type { ImportContracts } from "./contracts";

/** One line of the report on a broken contract. It has a place when it names an import. */
export type ImportLinterHit = { contract: string; text: string; file: string | null; line: number | null };

const misfit =
  /^.*(does not exist|Missing layer|Could not find package|not configured correctly|must have|Invalid container).*$/m;

export async function runImportLinter(
  scanner: InstalledScanner,
  subject: Subject,
  files: SourceFile[],
  { packages, settings }: ImportContracts,
): Promise<Result<ScannerRun<ImportLinterHit>>> {
  // The packages alone: it puts its folder on Python's path, where any other file could stand in for a library.
  const originals = new Map(packages.flatMap((name) => filesOfPackage(name, files)));
  const copies = [...originals].map(([path, { text }]) => ({ path, text }));
  const fileOf = (module: string): string | null => {
    const stem = module.replaceAll(".", "/");
    return (originals.get(`${stem}.py`) ?? originals.get(`${stem}/__init__.py`))?.path ?? null;
  };
  const scan = await withFilesOnDisk(subject, [...copies, { path: "pyproject.toml", text: settings }], (sandbox) =>
    runScanner<Result<ScannerRun<ImportLinterHit>>>(scanner, sandbox, {
      args: ["--no-cache"],
      exitCodes: [0, 1],
      // It wraps its lines to fit a terminal.
      env: { COLUMNS: "10000" },
      read(text) {
        const broken = /^Contracts: \d+ kept, (\d+) broken/m.exec(text)?.[1];
        const hits = hitsIn(text.split(/^Broken contracts\n-+$/m)[1] ?? "", fileOf);
        if (broken && (broken === "0" || hits.length > 0))
          return ok({ hits, read: [...originals.values()].map(({ path }) => path), unread: [] });

        const [, copy, reason = ""] = /^Syntax error in .*?\/files\/(.+), (line \d+)/m.exec(text) ?? [];
        if (copy) return ok({ hits: [], read: [], unread: [{ file: originals.get(copy)?.path ?? copy, reason }] });
        const details = misfit.exec(text)?.[0];
        if (!details) throw new Error("This is no report.");
        return fail(
          `The rules for ${scanner.name} do not fit the parts of your app.`,
          "Keep each part that the rules name, or mend the rules first.",
          { details },
        );
      },
    }),
  );
  return scan.ok ? scan.value : scan;
}

/** By the path that each has when the package lies at the top. It may really lie in `src`, or deeper. */
function filesOfPackage(name: string, files: SourceFile[]): [string, SourceFile][] {
  const folder = `${name.replaceAll(".", "/")}/`;
  const parentOf = ({ path }: SourceFile): string[] => {
    const index = `/${path}`.indexOf(`/${folder}`);
    return index < 0 ? [] : [path.slice(0, index)];
  };
  const parents = [...new Set(files.flatMap(parentOf))].sort((a, b) => a.length - b.length);
  const parent = ["", "src/"].find((usual) => parents.includes(usual)) ?? parents[0] ?? "";
  return files
    .filter(({ path }) => path.startsWith(parent + folder))
    .map((file) => [file.path.slice(parent.length), file]);
}

function hitsIn(report: string, fileOf: (module: string) => string | null): ImportLinterHit[] {
  const [, ...parts] = report.split(/^(.+)\n-+$/m);
  return parts.flatMap((contract, index) => {
    if (index % 2 === 1) return [];
    let importer: string | undefined;
    const lines = (parts[index + 1] ?? "").split("\n").filter((line) => /^(-| +\S)/.test(line));
    const hits = lines.map((row): ImportLinterHit => {
      const text = row.replace(/^[-\s&]+/, "");
      const [, first = "", arrow, line] = /^(\S+)( -> \S+)? \(l\.(\d+)/.exec(text) ?? [];
      // Before a chain's first arrow, a module alone is one more importer. After it, it is one more that is imported.
      if (row.startsWith("-")) importer = undefined;
      if (arrow) importer = first;
      const file = line ? fileOf(importer ?? first) : null;
      return { contract, text, file, line: file ? Number(line) : null };
    });
    return hits.length > 0 ? hits : [{ contract, text: "", file: null, line: null }];
  });
}
