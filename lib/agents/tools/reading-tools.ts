import { z } from "zod";
import { readAnyText } from "../../checkout/files/read-text";
import type { WorkingFiles } from "../../checkout/files/working-files";
import { foldData } from "../../domain/secrets/embedded-data";
import { findText } from "./find-text";
import { withPath } from "./if-allowed";
import { defineTool, type Tool } from "./tool";

const mostListed = 400;
const mostMatches = 80;
const mostSkippedNamed = 5;
const mostCharactersRead = 40_000;

const aboutMarks =
  "[Each “characters of data” mark stands for an embedded picture or the like. Copy a mark as it is, and the data is kept.]";
const position = z.number().int().min(1).optional();

const listFiles = defineTool({
  name: "list_files",
  description: "Lists the project's files, or those in one folder. Installed packages and ignored files are left out.",
  input: z.object({ path: z.string().optional() }),
  run: (input, context) =>
    withPath(context, input.path?.replace(/^\/$/, "") || ".", async (folder) => {
      const files = await context.checkout.files.list(folder);
      if (files.length === 1 && files[0] === folder)
        return { content: `${folder} is a file. read_file shows what is in it.` };
      return { content: atMost(files, mostListed, "Name a folder to see more.") || "There are no files there." };
    }),
});

const search = defineTool({
  name: "search",
  description: "Finds the lines that contain this text, in any letter case. It is plain text, not a pattern.",
  input: z.object({ text: z.string().min(1) }),
  run: async ({ text }, context) => ({ content: await searchFiles(context.checkout.files, text) }),
});

const readFile = defineTool({
  name: "read_file",
  description:
    "Reads a text file. A long one comes in parts: pass from_line, and from_column within a long line, to read on.",
  input: z.object({ path: z.string().min(1), from_line: position, from_column: position }),
  run: (input, context) =>
    withPath(context, input.path, async (file) => {
      const read = await readAnyText(context.checkout.files, file);
      if ("error" in read) return read.error;
      const { text, folded } = foldData(read.text);
      const part = partFrom(text, input.from_line ?? 1, input.from_column ?? 1);
      return { content: [...folded.keys()].some((mark) => part.includes(mark)) ? `${part}\n${aboutMarks}` : part };
    }),
});

export const readingTools: Tool[] = [listFiles, search, readFile];

function partFrom(text: string, firstLine: number, firstColumn: number): string {
  const rest = text
    .split("\n")
    .slice(firstLine - 1)
    .join("\n")
    .slice(firstColumn - 1);
  if (rest.length <= mostCharactersRead) return rest || "(nothing there)";
  const lines = rest.slice(0, mostCharactersRead).split("\n");
  if (lines.length > 1)
    return `${lines.slice(0, -1).join("\n")}\n[The file goes on. Read it again with from_line ${firstLine + lines.length - 1}.]`;
  const shown = (lines[0] ?? "").replace(/[\uD800-\uDBFF]$/, "");
  return `${shown}\n[The line goes on. Read it again with from_line ${firstLine} and from_column ${firstColumn + shown.length}.]`;
}

async function searchFiles(files: WorkingFiles, wanted: string): Promise<string> {
  const matches: string[] = [];
  const skipped: string[] = [];
  for (const file of await files.list()) {
    if (matches.length > mostMatches) break;
    // A link would show another file, perhaps a private one, under its own name.
    const isLinked = (await files.resolve(file)) !== file;
    const read = isLinked ? { error: `${file} is a link.` } : await readAnyText(files, file);
    if ("text" in read) matches.push(...findText(file, read.text, wanted, mostMatches + 1));
    else skipped.push(read.error.replace(/^Error: /, ""));
  }
  const found = atMost(matches, mostMatches, "Search for something more exact.");
  if (skipped.length === 0) return found || "Nothing matches.";
  const picturesLast = skipped.toSorted((a, b) => Number(a.endsWith("not text.")) - Number(b.endsWith("not text.")));
  const named = atMost(picturesLast, mostSkippedNamed, `${skipped.length} in all.`);
  return `${found || "No match in the files that were searched."}\nNot searched:\n${named}`;
}

export function atMost(lines: string[], most: number, advice: string): string {
  return [...lines.slice(0, most), ...(lines.length > most ? [`[There are more. ${advice}]`] : [])].join("\n");
}
