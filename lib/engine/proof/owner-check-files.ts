import path from "node:path";
import { readText } from "../../checkout/files/read-text";
import type { ReadableFiles } from "../../checkout/files/working-files";
import { isPrivateFile, isTestFile } from "../../domain/file-kinds";
import type { CheckFile } from "../../domain/goals/criterion";
import { fail, ok, type Result } from "../../domain/problem";
import { quoted } from "../../wording/count";

const interpreter = /^(node|tsx|deno|bun|python[\d.]*|sh|bash|ruby|php|perl)$/;
const script = /^[^\s=]+\.([cm]?[jt]sx?|py|sh|rb|php|pl)$/;

/**
 * The files of a check that the owner gave as a command: those it names that look like tests, and a script that it runs
 * with no arguments, unless a task is meant to change that. Anything else it names is the app, which may change.
 * They are read from the owner's folder, so a check need not be committed.
 */
export async function collectOwnerFiles(
  ownersFiles: ReadableFiles,
  command: string[],
  taskFiles: string[],
): Promise<Result<CheckFile[]>> {
  const [program = "", ...rest] = command;
  const [firstOperand] = rest.filter((argument) => !argument.startsWith("-"));
  const bareScript = interpreter.test(path.basename(program)) ? firstOperand : program;
  const shellLine = /^(sh|bash)$/.test(program) && /^-\w*c$/.test(rest[0] ?? "");
  const words = shellLine ? (rest[1] ?? "").split(/[\s"';&|()]+/) : command;

  const files: CheckFile[] = [];
  // pytest names one test as file::name.
  for (const word of words
    .map((each) => each.split("::")[0] ?? "")
    .filter((each) => script.test(each) && !/[*?]/.test(each))) {
    const file = await ownersFiles.resolve(word);
    if (
      file === null ||
      isPrivateFile(file) ||
      taskFiles.some((other) => path.normalize(other) === file && !looksLikeCheck(file))
    )
      continue;
    if (!looksLikeCheck(file) && !(word === bareScript && word === command.at(-1))) continue;
    const read = await readText(ownersFiles, file);
    if ("error" in read) {
      return fail(
        `A check needs the file ${quoted(file)}, and we cannot read it.`,
        "Put it in your app's folder, then try again.",
        {
          details: read.error,
        },
      );
    }
    files.push({ path: file, content: read.text });
  }
  return ok(files);
}

function looksLikeCheck(file: string): boolean {
  return isTestFile(file) || /(^|[/._-])checks?[/._-]/i.test(file);
}
