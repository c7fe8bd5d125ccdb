import { writeFile } from "node:fs/promises";
import path from "node:path";
import { z } from "zod";
import type { Parsed, SourceText } from "../../analysis/syntax/types";
import type { ToolRunner } from "../../checkout/checkout";
import { withScratchFolder } from "../../checkout/commands/with-scratch-folder";

// `compile` finds more than `ast.parse` does, such as a `return` outside a function, and runs nothing.
const script = `
import json, sys
for source in json.load(open(sys.argv[1], encoding="utf-8")):
    try:
        compile(source["text"], source["path"], "exec", dont_inherit=True)
        print("[]")
    except (SyntaxError, ValueError) as error:
        print(json.dumps([{"line": getattr(error, "lineno", None), "message": getattr(error, "msg", str(error))}]))
    except (RecursionError, MemoryError):
        print("null")`;

const answerSchema = z.array(z.object({ line: z.number().nullable(), message: z.string() })).nullable();

/** The project's own Python is the judge, since what is valid depends on its version. */
export function parsePython(sources: SourceText[], copy: ToolRunner): Promise<Parsed[]> {
  return withScratchFolder(copy, async (folder) => {
    const list = path.join(folder, "sources.json");
    await writeFile(list, JSON.stringify(sources));
    // -I and -S keep the project's modules and start-up hooks from being loaded.
    const command = ["python3", "-I", "-S", "-W", "ignore", "-c", script, list];
    const { exitCode, output } = await copy.run({ command, profile: "tool", timeoutMs: 60_000 });
    try {
      const answers = output
        .trim()
        .split("\n")
        .map((line) => answerSchema.parse(JSON.parse(line)));
      if (exitCode !== 0 || answers.length !== sources.length) return [];
      return sources.map(
        ({ path: file }, index) => answers[index]?.map((error) => ({ file, rule: "syntax", ...error })) ?? null,
      );
    } catch {
      return [];
    }
  });
}
