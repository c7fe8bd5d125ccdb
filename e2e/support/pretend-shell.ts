import { once } from "node:events";
import type { AppInMemory } from "../../lib/checkout/in-memory/checkout-in-memory";
import type { FileMap } from "../../lib/checkout/in-memory/stored-versions";

type Ran = { exitCode: number; output: string };
const ended = (isGood: boolean, output = ""): Ran => ({ exitCode: isGood ? 0 : 1, output });

const hangs = -1;

/** The few programs that the engine's tests in memory call. Any other is a mistake in the test. */
const programs: Record<string, (args: string[], files: FileMap, signal?: AbortSignal) => Ran | Promise<Ran>> = {
  false: () => ended(false),
  test: ([, file], files) => ended(files.has(file)),
  grep: ([, words, file], files) => ended(files.get(file)?.includes(words) ?? false),
  cat: ([file], files) => ended(files.has(file), files.get(file)),
  echo: (words) => ended(true, `${words.join(" ")}\n`),
  rm([, place], files) {
    for (const file of [...files.keys()]) if (`${file}/`.startsWith(`${place}/`)) files.delete(file);
    return ended(true);
  },
  sh: ([first, line], files, signal) => runLines(first === "-c" ? line : files.get(first), files, signal),
  /** Stands for a script, of which nobody can tell from the command what it will write. */
  node([, code], files) {
    const [, file, content] = /writeFileSync\("(.*?)", (".*")\)/.exec(code);
    return ended(Boolean(files.set(file, JSON.parse(content))));
  },
  /** Passes while the file holds the words, and otherwise comes to no answer, like a check that hangs. */
  awaits: ([words, file], files) => ({
    exitCode: files.has(file) ? (files.get(file).includes(words) ? 0 : hangs) : 1,
    output: "",
  }),
  /** For ever. */
  sleep: (_, __, signal) => once(signal, "abort").then(() => ended(false)),
};

export const pretendShell: AppInMemory["runCommand"] = async (command, files, signal) => {
  const [name, ...args] = typeof command === "string" ? ["sh", "-c", command] : command;
  const ran = await programs[name](args, files, signal);
  return { ...ran, ending: signal?.aborted ? "cancelled" : ran.exitCode === hangs ? "timed-out" : "exited" };
};

/** Knows `;`, `&&`, `>`, `>>` and single quotes. */
async function runLines(lines: string, files: FileMap, signal?: AbortSignal): Promise<Ran> {
  let last = ended(true);
  for (const chain of lines.split(/[;\n]/).filter((each) => each.trim())) {
    for (const command of chain.split("&&")) {
      const [, call, redirect, target] = /^(.*?)(?: (>>?) (\S+))?\s*$/.exec(command);
      const [name, ...args] = call.match(/'[^']*'|\S+/g).map((word) => word.replace(/^'|'$/g, ""));
      const { exitCode, output } = await programs[name](args, files, signal);
      if (redirect) files.set(target, `${(redirect === ">>" && files.get(target)) || ""}${output}`);
      last = { exitCode, output: last.output + (redirect ? "" : output) };
      if (exitCode !== 0) break;
    }
  }
  return last;
}
