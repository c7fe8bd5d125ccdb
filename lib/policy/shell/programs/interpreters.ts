import { unclear } from "../effects";
import { writes } from "../files";
import { literal, readLeadingOptions, readOptions } from "../options";
import { type Arg, type Effect, forAll, type ProgramReader, type ShellCall } from "../types";
import { scriptEffects } from "./tools";

/** Shell text is opened. Code in another language is left to the sandbox, as long as it can be seen. */
export const interpreters: Record<string, ProgramReader> = {
  ...forAll("sh,bash,zsh,dash,ksh,ash,fish", shell),
  ...forAll("source,.", ({ args: [file] }) =>
    file && isStream(file) ? [unseenProgram] : file ? scriptEffects(file) : [],
  ),
  ...forAll("node,nodejs,tsx,ts-node", language("e,eval,p,print", "r,require,import,loader,env-file")),
  ...forAll("ruby,php", language("e,r")),
  su: ({ args, runText }) =>
    readOptions(args, "c,command")
      .values("c,command")
      .flatMap((script) => runText(script)),
  perl: (call) => {
    const { has, operands } = readOptions(call.args, "e,E");
    const edits = has("i") ? operands.flatMap((file) => writes(file, call.scope)) : [];
    return [...edits, ...language("e,E")(call)];
  },
  python: (call) => {
    // `-mpip` is `-m pip`.
    const args = call.args.flatMap((arg, index) =>
      index === 0 && /^-m./.test(arg.text) ? [literal("-m"), { ...arg, text: arg.text.slice(2) }] : [arg],
    );
    const { rest, has } = readLeadingOptions(args, "c,W,X");
    const isDjango = rest[0]?.text.endsWith("manage.py");
    if (isDjango) return call.run([literal("manage.py"), ...rest.slice(1)]);
    return has("m") ? call.run(rest) : language("c", "W,X")(call);
  },
};

const unseenProgram = unclear("It runs a program that comes from another command, so nobody can read it first.");

function shell({ args, input, runText }: ShellCall): Effect[] {
  const { has, rest } = readLeadingOptions(args, "o,O,rcfile,init-file");
  const [first] = rest;
  if (has("n,version,help")) return [];
  if (has("c")) return first ? runText(first) : [];
  if (first && !has("s") && !readsInput(first)) return isStream(first) ? [unseenProgram] : scriptEffects(first);
  if (input === null || input.from === "file") return [];
  return input.from === "inline" && input.text !== undefined ? runText(literal(input.text)) : [unseenProgram];
}

function language(codeOptions: string, valued = ""): ProgramReader {
  return ({ args, input }) => {
    const { has, rest } = readLeadingOptions(args, `${codeOptions},${valued}`);
    const [script] = rest;
    if (has(`${codeOptions},v,V,version,test,check`)) return [];
    if (script && !readsInput(script)) return /^<\(/.test(script.text) ? [unseenProgram] : scriptEffects(script);
    return input?.from === "pipe" && input.text === undefined ? [unseenProgram] : [];
  };
}

function readsInput({ text }: Arg): boolean {
  return text === "-" || text === "/dev/stdin";
}

function isStream(file: Arg): boolean {
  return !file.known || readsInput(file);
}
