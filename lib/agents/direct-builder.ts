import type { ProjectCommands } from "../model/commands";
import { ok } from "../model/problem";
import type { Task } from "../model/task";
import { readText } from "../tools/read-text";
import { resolveInside } from "../workspace/inside";
import type { Builder } from "./builder";

/** Whether the quick lane can do this task with no model: an exact replacement, or the linter's own fixes. */
export function needsNoModel(task: Task, commands: ProjectCommands): boolean {
  return task.lane === "quick" && (task.replacement !== null || fixCommand(task, commands) !== null);
}

/** Does such a task. It uses the same tools as a model would, so the same rules and gates hold. */
export function directBuilder(task: Task, commands: ProjectCommands, folder: string): Builder {
  return async ({ toolbox }) => {
    const { replacement } = task;
    if (!replacement) await toolbox.call("run_command", { command: fixCommand(task, commands) });
    for (const given of replacement ? task.files : []) {
      const path = await resolveInside(folder, given);
      const read = path === null ? null : await readText(folder, path);
      if (!replacement || !read || "error" in read) continue;
      const content = replaceExactly(read.text, replacement);
      if (content !== read.text) await toolbox.call("write_file", { path, content });
    }
    return ok();
  };
}

/** Whole words only, and never inside what is already the new text, so that doing it twice is doing it once. */
export function replaceExactly(text: string, { find, replace }: NonNullable<Task["replacement"]>): string {
  const word = "[\\p{sc=Latin}\\p{sc=Cyrillic}\\p{sc=Greek}\\p{N}_]";
  const edge = (character: string | undefined, look: string): string =>
    new RegExp(word, "u").test(character ?? "") ? `(?${look}${word})` : "";
  const pattern = new RegExp(
    `${edge(find[0], "<!")}${find.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&")}${edge(find.at(-1), "!")}`,
    "gu",
  );
  const pieces = replace.includes(find) ? text.split(replace) : [text];
  return pieces.map((piece) => piece.replace(pattern, () => replace)).join(replace);
}

/** Only the task's own files are fixed: old problems elsewhere are not this goal's to touch. */
function fixCommand({ kind, files }: Task, { lint }: ProjectCommands): string | null {
  if (kind?.toLowerCase() !== "autofix" || !lint) return null;
  const paths = files.map((file) => `'./${file.replaceAll("'", "'\\''")}'`).join(" ");
  if (/\bruff\b/.test(lint)) return `ruff check --fix --no-cache ${paths}`;
  return `if test -x node_modules/.bin/biome; then biome check --write ${paths}; else eslint --fix ${paths}; fi`;
}
