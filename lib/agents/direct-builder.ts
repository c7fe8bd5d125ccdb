import { readInside } from "../checkout/files/read-text";
import type { WorkingFiles } from "../checkout/files/working-files";
import { escapeRegExp } from "../domain/escaping/escape-regexp";
import { shellQuoted } from "../domain/escaping/shell-quoted";
import type { Task } from "../domain/goals/task";
import { ok } from "../domain/problem";
import type { ProjectCommands } from "../domain/projects/commands";
import type { Builder } from "./builder";

/** Whether the quick lane can do this task with no model: an exact replacement, or the linter's own fixes. */
export function needsNoModel(task: Task, commands: ProjectCommands): boolean {
  return task.lane === "quick" && (task.replacement !== null || fixCommand(task, commands) !== null);
}

/** Does such a task. It uses the same tools as a model would, so the same rules and gates hold. */
export function directBuilder(task: Task, commands: ProjectCommands, files: WorkingFiles): Builder {
  return async ({ toolbox }) => {
    const { replacement } = task;
    if (!replacement) {
      await toolbox.call("run_command", { command: fixCommand(task, commands) });
      return ok();
    }
    for (const path of task.files) {
      const text = await readInside(files, path);
      if (text === null) continue;
      const content = replaceExactly(text, replacement);
      if (content !== text) await toolbox.call("write_file", { path, content });
    }
    return ok();
  };
}

/** Whole words only, and never inside what is already the new text, so that doing it twice is doing it once. */
export function replaceExactly(text: string, { find, replace }: NonNullable<Task["replacement"]>): string {
  const word = "[\\p{sc=Latin}\\p{sc=Cyrillic}\\p{sc=Greek}\\p{N}_]";
  const edge = (character: string | undefined, look: string): string =>
    new RegExp(word, "u").test(character ?? "") ? `(?${look}${word})` : "";
  const pattern = new RegExp(edge(find[0], "<!") + escapeRegExp(find) + edge(find.at(-1), "!"), "gu");
  const pieces = replace.includes(find) ? text.split(replace) : [text];
  return pieces.map((piece) => piece.replace(pattern, () => replace)).join(replace);
}

/** Only the task's own files are fixed: old problems elsewhere are not this goal's to touch. */
function fixCommand({ kind, files }: Task, { lint }: ProjectCommands): string | null {
  if (kind?.toLowerCase() !== "autofix" || !lint) return null;
  const paths = files.map((file) => shellQuoted(`./${file}`)).join(" ");
  if (/\bruff\b/.test(lint)) return `ruff check --fix --no-cache ${paths}`;
  return `if test -x node_modules/.bin/biome; then biome check --write ${paths}; else eslint --fix ${paths}; fi`;
}
