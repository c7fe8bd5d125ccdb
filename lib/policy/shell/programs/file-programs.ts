import posix from "node:path/posix";
import { erases } from "../effects";
import { deletes, reads, writes } from "../files";
import { readOptions } from "../options";
import { type Arg, type Effect, forAll, type ProgramReader, type ShellCall } from "../types";

export const filePrograms: Record<string, ProgramReader> = {
  ...forAll("rm,unlink,shred,trash", remove),
  ...forAll("rimraf,del-cli", ({ args, scope }) =>
    readOptions(args).operands.flatMap((file) => deletes(file, scope, { recursive: true })),
  ),
  ...forAll("cp,mv,ln,install", transfer),
  ...forAll("tee,sponge", ({ args, scope }) => {
    const { has, operands } = readOptions(args);
    return operands.flatMap((file) => writes(file, scope, { keepsContents: has("a,append") }));
  }),
  touch: ({ args, scope }) => readOptions(args, "d,t,r").operands.flatMap((file) => writes(file, scope)),
  truncate: ({ args, scope }) =>
    readOptions(args, "s,size,r").operands.flatMap((file) => writes(file, scope, { keepsContents: false })),
  dd: ({ args, scope }) =>
    args.flatMap((arg) => {
      const file = { ...arg, text: arg.text.slice(3) };
      if (arg.text.startsWith("if=")) return reads(file, scope);
      return arg.text.startsWith("of=") ? writes(file, scope, { keepsContents: false }) : [];
    }),
  ...forAll("mkfs,mkfs.ext4,wipefs", () => [erases]),
  ...forAll("cat,head,tail,less,more,bat,tac,nl,base64,xxd,od,hexdump,strings,sort,uniq,cut,diff", ({ args, scope }) =>
    readOptions(args).operands.flatMap((file) => reads(file, scope)),
  ),
  ...forAll("grep,egrep,fgrep,rg,ag", search("e,regexp,f,file", "A,B,C,m,g,glob,t,type,include,exclude,exclude-dir")),
  ...forAll("awk,jq", search("f", "F,v")),
  sed: (call) => {
    const { has, files } = patternAndFiles(call.args, "e,expression,f,file");
    return files.flatMap((file) => (has("i,in-place") ? writes(file, call.scope) : reads(file, call.scope)));
  },
};

export function remove({ args, scope }: ShellCall): Effect[] {
  const { has, operands } = readOptions(args);
  return operands.flatMap((file) => deletes(file, scope, { recursive: has("r,R,recursive") }));
}

export function transfer({ program, args, scope }: ShellCall): Effect[] {
  const { operands, values } = readOptions(args, "t,target-directory,m,mode,S,suffix");
  const [folder] = values("t,target-directory");
  const target = folder ?? operands.at(-1);
  if (!target) return [];
  const sources = folder ? operands : operands.slice(0, -1);
  const isFolder = folder !== undefined || sources.length > 1 || /(^|\/)\.{0,2}$/.test(target.text);
  return sources.flatMap((source) => {
    const name = posix.basename(source.text);
    const landing = isFolder ? { text: `${target.text}/${name}`, known: target.known && source.known } : target;
    const written = writes(landing, scope, { keepsContents: false });
    if (program !== "mv") return [...reads(source, scope), ...written];
    // Moved out of the project, it is as good as deleted.
    const left = written.length === 0 ? deletes(source, scope, { recursive: true }) : writes(source, scope);
    return [...left, ...written];
  });
}

function search(patternOptions: string, valued: string): ProgramReader {
  return ({ args, scope }) => patternAndFiles(args, patternOptions, valued).files.flatMap((file) => reads(file, scope));
}

/** The first operand is the pattern, unless an option gave it. */
function patternAndFiles(args: Arg[], patternOptions: string, valued = "") {
  // The empty word is how macOS writes `sed -i ''`. An ending, as in `-i.save`, is not more options.
  const words = args
    .filter(({ text }) => text !== "")
    .map((arg) => ({ ...arg, text: arg.text.replace(/^-i\..*/, "-i") }));
  const { has, operands } = readOptions(words, `${patternOptions},${valued}`);
  return { has, files: has(patternOptions) ? operands : operands.slice(1) };
}
