import { runs, tooDeep, unclear } from "./effects";
import { namesKeys } from "./files";
import { databasePrograms } from "./programs/databases";
import { filePrograms } from "./programs/file-programs";
import { find } from "./programs/find";
import { git } from "./programs/git";
import { interpreters } from "./programs/interpreters";
import { networkPrograms } from "./programs/network";
import { packageManagers } from "./programs/packages";
import { scriptEffects, toolEffects } from "./programs/tools";
import { wrappers } from "./programs/wrappers";
import type { Arg, Effect, Input, ProgramReader, ShellCall, ShellScope } from "./types";

const programs = new Map<string, ProgramReader>(
  Object.entries({
    ...wrappers,
    ...interpreters,
    ...filePrograms,
    ...networkPrograms,
    ...packageManagers,
    ...databasePrograms,
    find,
    git,
  }),
);

/** Their arguments are only text, or a pattern that their own reader tells from the files. */
const takesText = /^(echo|printf|[ef]?grep|rg|ag|sed|awk|jq|git)$/;

const deepestNesting = 20;

type ReadScript = (text: string, scope: ShellScope, input: Input | null) => Effect[];

/** What one program would do with these words. */
export function readCall(
  [name, ...args]: Arg[],
  input: Input | null,
  scope: ShellScope,
  readScript: ReadScript,
): Effect[] {
  if (!name) return [];
  if (scope.depth > deepestNesting) return [tooDeep];
  if (!name.known || (name.text !== "[" && /[*?[]/.test(name.text)))
    return [unclear(`The program is given as ${name.text.slice(0, 80)}, which is known only once it runs.`)];
  const program = (name.text.split("/").at(-1) ?? "").toLowerCase().replace(/^(python|pip)[\d.]+$/, "$1");
  const nested = (where: ShellScope, read: (inner: ShellScope) => Effect[]): Effect[] => {
    const inner = { ...where, depth: where.depth + 1 };
    const effects = read(inner);
    // These run in the shell itself, so `eval "cd x"` moves it.
    if (/^(eval|builtin|command)$/.test(program)) where.folder = inner.folder;
    return effects;
  };
  const call: ShellCall = {
    program,
    args,
    input,
    scope,
    run: (words, where = scope) => nested(where, (inner) => readCall(words, input, inner, readScript)),
    runText: ({ text, known }, where = scope) =>
      known
        ? nested(where, (inner) => readScript(text, inner, input?.from === "inline" ? null : input))
        : [unclear("It runs text that is put together only once it runs.")],
  };
  const keys = takesText.test(program) ? [] : args.flatMap((arg) => namesKeys(arg, scope));
  const own = programs.get(program)?.(call) ?? (/[/.]/.test(name.text) ? scriptEffects(name) : []);
  return [runs(program), ...keys, ...own, ...toolEffects(call)];
}
