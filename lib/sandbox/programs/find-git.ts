import { realpathSync } from "node:fs";
import { askVersion } from "./ask-version";
import { findPrograms } from "./find-programs";

let found: { searchPath: string | undefined; program: Promise<string> } | undefined;

/** The first Git on the `PATH` that starts, since a version manager's broken shim may stand before it. */
export function findGit({ again = false } = {}): Promise<string> {
  if (again || !found || found.searchPath !== process.env.PATH)
    found = { searchPath: process.env.PATH, program: look() };
  return found.program;
}

async function look(): Promise<string> {
  const programs = findPrograms("git");
  const [first = "git"] = programs;
  if (new Set(programs.map((program) => realpathSync(program))).size < 2) return first;
  // All at once, so that shims that hang cost one time limit between them.
  const trials = programs.map((program) => ({ program, answer: askVersion(program) }));
  for (const { program, answer } of trials) if ((await answer).startsWith("git version")) return program;
  return first;
}
