import { z } from "zod";
import { bytesOrNull, readEditable, type TextOrError } from "../../checkout/files/read-text";
import { limits } from "../../domain/goals/limits";
import { unfoldData } from "../../domain/secrets/embedded-data";
import { savedLike, withPlainLineEnds } from "../../git/copies/saved-like";
import { changeRequest } from "../../policy/change-request";
import { spendFiles } from "./budgets";
import { changeIfAllowed, withPath } from "./if-allowed";
import { noteIfLeftOut, whySealed } from "./left-out";
import { defineTool, type Tool, type ToolContext } from "./tool";

const filePath = z.string().min(1);

const writeFile = defineTool({
  name: "write_file",
  description:
    "Creates a file, or replaces all of it. Folders are made as needed. A file keeps its line ends and encoding.",
  input: z.object({ path: filePath, content: z.string().max(limits.fileBytes) }),
  run: (input, context) =>
    withPath(context, input.path, async (file) => {
      const old = await readEditable(context.checkout.files, file);
      const content = unfoldData(input.content, "text" in old ? old.text : "");
      return content === null ? unknownMark(file) : change(context, file, content);
    }),
});

const editFile = defineTool({
  name: "edit_file",
  description: "Replaces one piece of a file. `find` must match exactly once.",
  input: z.object({ path: filePath, find: z.string().min(1), replace: z.string().max(limits.fileBytes) }),
  run: (input, context) =>
    withPath(context, input.path, async (file) => {
      const read = await readEditable(context.checkout.files, file);
      if ("error" in read) return read.error;
      const [find, replace] = [unfoldData(input.find, read.text), unfoldData(input.replace, read.text)];
      if (find === null || replace === null) return unknownMark(file);
      const edited = replaceOnce(file, read.text, { find, replace });
      return "error" in edited ? edited.error : change(context, file, edited.text);
    }),
});

const deleteFile = defineTool({
  name: "delete_file",
  description: "Deletes one file.",
  input: z.object({ path: filePath }),
  run: (input, context) => withPath(context, input.path, (file) => change(context, file, null)),
});

export const editingTools: Tool[] = [writeFile, editFile, deleteFile];

function unknownMark(file: string): string {
  return `Error: a “characters of data” mark stands for nothing in ${file}. Copy it exactly, and only within its own file.`;
}

function replaceOnce(file: string, saved: string, edit: { find: string; replace: string }): TextOrError {
  const [text = "", find = "", replace = ""] = [saved, edit.find, edit.replace].map(withPlainLineEnds);
  const parts = text.split(find);
  const matches = parts.length - 1;

  if (matches === 1) return { text: parts.join(replace) };
  if (matches > 1)
    return { error: `Error: that text is in ${file} ${matches} times. Include more of the lines around it.` };
  if (replace.trim() && text.includes(replace))
    return { error: `Error: that text is not in ${file}, but the new text is. You may have made this edit already.` };
  return { error: `Error: that text is not in ${file}. Read the file and copy the text exactly.` };
}

async function change(context: ToolContext, file: string, content: string | null): Promise<string> {
  const { files } = context.checkout;
  const readOnly = (await context.whyReadOnly(file)) ?? (file && (await whySealed(context, file)));
  if (readOnly) return `Refused: ${readOnly}`;
  if (content !== null && Buffer.byteLength(content) > limits.fileBytes)
    return `Error: ${file} would be larger than ${limits.fileBytes / 1e6} MB, and could not be checked.`;
  const found = await files.stat(file);
  if (found.kind === "invalid") return `Error: ${file} cannot be a file (${found.code}).`;
  if (found.kind === "missing" && content === null) return `Error: there is no file ${file}.`;
  if (found.kind === "folder") return `Error: ${file || "that"} is a folder.`;
  const saved = content === null ? { bytes: null } : savedLike(file, await bytesOrNull(files, file), content);
  if ("lacks" in saved)
    return `Error: ${file} is saved as ${saved.encoding}, which has no “${saved.lacks}”. Use an escape or an entity. To make the file UTF-8, change the encoding that it names, or delete it and write it anew.`;
  const removed = content === null;
  const request = changeRequest({ path: file, removed, neededLater: context.filesNeededLater.includes(file) });
  return changeIfAllowed(context, request, { deleted: removed }, async () => {
    const spent = spendFiles(context, [file]);
    if (spent) return spent;
    await files.write(file, saved.bytes);
    if (removed) return `Deleted ${file}.`;
    return `Saved ${file}.${await noteIfLeftOut(context, file)}`;
  });
}
