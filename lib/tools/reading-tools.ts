import { existsSync } from "node:fs";
import path from "node:path";
import { z } from "zod";
import { gitList, withoutIgnored } from "../workspace/git";
import { readText, readUnlessLinked } from "./read-text";
import { withPath } from "./through-door";
import { defineTool, type Tool } from "./tool";

const mostListed = 400;
const mostMatches = 80;
const mostCharactersRead = 40_000;

const listFiles = defineTool({
  name: "list_files",
  description: "Lists the project's files, or those in one folder. Installed packages and ignored files are left out.",
  input: z.object({ path: z.string().optional() }),
  run: (input, bench) =>
    withPath(bench, input.path?.replace(/^\/$/, "") || ".", async (folder) => {
      const files = await projectFiles(bench.checkout.folder, folder);
      if (files.length === 1 && files[0] === folder)
        return { content: `${folder} is a file. read_file shows what is in it.` };
      return { content: atMost(files, mostListed, "Name a folder to see more.") || "There are no files there." };
    }),
});

const search = defineTool({
  name: "search",
  description: "Finds the lines that contain this text, in any letter case. It is plain text, not a pattern.",
  input: z.object({ text: z.string().min(1) }),
  run: async ({ text }, { checkout: { folder } }) => {
    const wanted = text.toLowerCase();
    const matches: string[] = [];
    for (const file of await projectFiles(folder)) {
      if (matches.length > mostMatches) break;
      const lines = (await readUnlessLinked(folder, file))?.split("\n") ?? [];
      for (const [index, line] of lines.entries()) {
        if (line.toLowerCase().includes(wanted)) matches.push(`${file}:${index + 1}: ${line.trim().slice(0, 200)}`);
      }
    }
    return { content: atMost(matches, mostMatches, "Search for something more exact.") || "Nothing matches." };
  },
});

const readFile = defineTool({
  name: "read_file",
  description: "Reads a text file. A long one comes in parts: pass from_line to read on.",
  input: z.object({ path: z.string().min(1), from_line: z.number().int().min(1).optional() }),
  run: (input, bench) =>
    withPath(bench, input.path, async (file) => {
      const read = await readText(bench.checkout.folder, file);
      return "error" in read ? read.error : { content: partFrom(read.text, input.from_line ?? 1) };
    }),
});

export const readingTools: Tool[] = [listFiles, search, readFile];

function partFrom(text: string, firstLine: number): string {
  const rest = text
    .split("\n")
    .slice(firstLine - 1)
    .join("\n");
  if (rest.length <= mostCharactersRead) return rest || "(nothing there)";
  const lines = rest.slice(0, mostCharactersRead).split("\n");
  const shown = lines.length > 1 ? lines.slice(0, -1) : lines;
  return `${shown.join("\n")}\n[The file goes on. Read it again with from_line ${firstLine + shown.length}.]`;
}

export async function projectFiles(folder: string, under = ""): Promise<string[]> {
  const listing = ["ls-files", "-z", "--cached", "--others", ...withoutIgnored, "--", under || "."];
  return (await gitList(folder, listing)).filter((file) => existsSync(path.join(folder, file))).sort();
}

export function atMost(lines: string[], most: number, advice: string): string {
  return [...lines.slice(0, most), ...(lines.length > most ? [`[There are more. ${advice}]`] : [])].join("\n");
}
