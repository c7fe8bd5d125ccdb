const placeholder = /no tests? (specified|yet)|^\s*(echo\b[^&|;]*|true|exit \d|:)?\s*((&&|;)\s*exit \d\s*)?$/i;

/** Options that would keep a command from ending, or have it mend the very thing that it should report. */
const unfit: [RegExp, string][] = [
  [/ --watch(All)?(=true)?(?=\s|$)/g, ""],
  [/(\b(?:tsc|mocha|vitest|ava|rollup|webpack)\b[^&|;]*?) -w(?=\s|$)/g, "$1"],
  [/\bvitest (watch|dev)\b/g, "vitest run"],
  [/(\bvitest\b[^&|;]*?) --ui\b/g, "$1"],
  [/(\b(?:jest|vitest)\b[^&|;]*?) (-u|--update(Snapshot)?)(?=\s|$)/g, "$1"],
  [/(\bprettier\b[^&|;]*?) (--write|-w)(?=\s|$)/g, "$1 --check"],
  [/(\bbiome\b[^&|;]*?)( (--write|--apply(-unsafe)?|--unsafe))+(?=\s|$)/g, "$1"],
  [/( --)? --fix(?=\s|$)/g, ""],
  // Biome lists 20 problems by default, and an old one among them could hide a new one.
  [/\bbiome (check|lint|ci)\b(?!.*--max-diagnostics)/g, "$& --max-diagnostics=9999"],
  [/\bng test\b(?!.*--watch)/g, "ng test --watch=false"],
];

/** The command for the first of these scripts that really does something. */
export function scriptCommand(manager: string, scripts: Record<string, string>, names: string[]): string | null {
  const name = names.find((each) => !placeholder.test(scripts[each] ?? ""));
  if (!name) return null;
  const rewritten = rewrite(scripts, name, [name]);
  // `bun test` is Bun's own test runner, and not the script.
  if (rewritten === scripts[name])
    return name === "test" && manager !== "bun" ? `${manager} test` : `${manager} run ${name}`;
  // Under Yarn's Plug'n'Play, only Yarn knows where a package's program is.
  const oneProgram = /^(?!yarn |npm |npx )[\w-]+( [^&|;]*)?$/.test(rewritten);
  const command = manager === "yarn" && oneProgram ? `yarn ${rewritten}` : rewritten;
  return scripts[`pre${name}`] ? `${manager} run pre${name} && ${command}` : command;
}

/** A script without its unfit options. The scripts that it calls are written out where they have some too. */
function rewrite(scripts: Record<string, string>, name: string, callers: string[]): string {
  const own = unfit.reduce((script, [pattern, fit]) => script.replace(pattern, fit), scripts[name] ?? "");
  return own.replace(/\b(?:(?:npm|pnpm|yarn)(?: run)?|bun run) ([\w:-]+)(?=\s*($|[&|;]))/g, (call, called: string) => {
    if (!Object.hasOwn(scripts, called) || callers.includes(called)) return call;
    const inner = rewrite(scripts, called, [...callers, called]);
    return inner === scripts[called] ? call : `(${inner})`;
  });
}
