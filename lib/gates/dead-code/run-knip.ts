import { lstat, readFile, realpath, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import path from "node:path";
import { z } from "zod";
import { inFolder } from "../../analysis/imports/folders";
import type { ToolRunner } from "../../checkout/checkout";
import { withScratchFolder } from "../../checkout/commands/with-scratch-folder";
import { fail, ok, type Result } from "../../domain/problem";
import { inPackage } from "../../store/paths";
import type { AddedCode } from "./types";

/** `settings` replace the project's. `disguised` are files that knip is to see with another text. */
export type KnipRun = {
  folder: string;
  settings: { file: string } | { values: unknown };
  disguised: Record<string, string>;
};

const named = z.array(z.object({ name: z.string() })).default([]);
const kinds = {
  files: named,
  exports: named,
  types: named,
  nsExports: named,
  nsTypes: named,
  dependencies: named,
  devDependencies: named,
};
const reportSchema = z.object({ issues: z.array(z.object({ file: z.string(), ...kinds })) });

export function keyOf({ kind, file, name }: Omit<AddedCode, "line">): string {
  return [kind, file, name].join("\n");
}

/** All that knip calls unused, by `keyOf`. It runs the project's config files, so it is confined. */
export function runKnip(copy: ToolRunner, { folder, settings, disguised }: KnipRun): Promise<Result<Set<string>>> {
  return withScratchFolder(copy, async (scratch) => {
    let details = "";
    try {
      const root = await realpath(copy.folder);
      const preload = inPackage("lib/gates/dead-code/disguise.cjs");
      const inScratch = (name: string): string => path.join(scratch, `${name}.json`);
      const [disguises, ownSettings, report] = [inScratch("disguises"), inScratch("knip"), inScratch("report")];
      const texts = Object.entries(disguised).map(([file, text]) => [path.join(root, file), text]);
      await writeFile(disguises, JSON.stringify(Object.fromEntries(texts)));
      await writeFile(ownSettings, JSON.stringify("values" in settings ? settings.values : {}));
      const home = path.resolve(createRequire(import.meta.url).resolve("knip"), "../..");
      const command = [
        ...[
          process.execPath,
          "--require",
          preload,
          path.join(home, "bin/knip.js"),
          "--directory",
          path.join(root, folder),
        ],
        ...["--config", "file" in settings ? path.join(root, settings.file) : ownSettings],
        ...[
          "--include",
          Object.keys(kinds)
            .filter((kind) => kind !== "devDependencies")
            .join(","),
        ],
        ...[
          "--no-suppressions",
          "--no-progress",
          "--no-exit-code",
          "--reporter",
          "json",
          "--output-file",
          `json=${report}`,
        ],
      ];
      const run = await copy.run({
        command,
        profile: "tool",
        readable: [path.dirname(home), preload],
        env: { WHEELHOUSE_DISGUISES: disguises },
        timeoutMs: 180_000,
      });
      details = `knip ${run.ending}: ${run.output}\n`;
      // The project's code has run, and could have left a link or a pipe here.
      if (run.exitCode !== 0 || !(await lstat(report)).isFile()) throw new Error("knip gave no full report");
      return ok(keysIn(reportSchema.parse(JSON.parse(await readFile(report, "utf8"))), folder));
    } catch (error) {
      return fail("The search for unused code did not finish.", "Try again.", { details: details + String(error) });
    }
  });
}

function keysIn({ issues }: z.infer<typeof reportSchema>, folder: string): Set<string> {
  const keys = issues.flatMap((issue) => {
    const file = inFolder(folder, issue.file);
    return [
      ...issue.files.map(() => keyOf({ kind: "file", file, name: file })),
      ...[...issue.exports, ...issue.types, ...issue.nsExports, ...issue.nsTypes].map(({ name }) =>
        keyOf({ kind: "export", file, name }),
      ),
      ...[...issue.dependencies, ...issue.devDependencies].map(({ name }) => keyOf({ kind: "package", file, name })),
    ];
  });
  return new Set(keys);
}
